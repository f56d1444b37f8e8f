#!/usr/bin/env bash
# Fails if the Rust library lacks anything that a release offered, or a stored sample was edited. It needs the git
# history. CONTRIBUTING.md lists the tests that guard the rest of what is released.
set -euo pipefail
cd "$(dirname "$0")/.."

releases=(77bee4a dfa0e01)
# Each version reads the rustdoc output of only some Rust versions, so raise this with `rust-version`.
checker_version=0.51.0

checker=.tools/semver
# Unoptimised, since building it takes far longer than checking one small crate.
CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root $checker "cargo-semver-checks@$checker_version"

for release in "${releases[@]}"; do
    git diff --exit-code --stat --diff-filter=a "$release" -- tests/fixtures/stored ||
        { echo "these samples are as $release stored them, and must never change" >&2 && exit 1; }
    # "minor" allows additions and no break, whatever the version numbers say.
    # `highs` adds nothing public, and would be compiled twice more.
    $checker/bin/cargo-semver-checks semver-checks --package covsum --baseline-rev "$release" --release-type minor \
        --only-explicit-features --features cli,formats,tokens
done
