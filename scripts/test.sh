#!/usr/bin/env bash
# Runs the Rust tests. They use the release profile, so that HiGHS is compiled only once.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
cargo test --release --locked --manifest-path "$covsum_root/Cargo.toml" "$@"
