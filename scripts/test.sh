#!/usr/bin/env bash
# Runs the Rust tests. They use the release profile, so that HiGHS and the other dependencies are compiled only once.
# covsum itself is built with overflow checks and assertions, and in several units so that all cores share the work.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
covsum=profile.release.package.covsum
cargo test --release --locked --manifest-path "$covsum_root/Cargo.toml" \
    --config $covsum.overflow-checks=true --config $covsum.debug-assertions=true --config $covsum.codegen-units=16 "$@"
