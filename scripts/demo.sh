#!/usr/bin/env bash
# Builds covsum, then summarises the English and French samples, or the files and flags that are given.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

covsum() { cargo run --release --locked --quiet --manifest-path "$covsum_root/Cargo.toml" -- "$@"; }
cargo build --release --locked --manifest-path "$covsum_root/Cargo.toml"
if [ $# -gt 0 ]; then
    covsum summarise "$@"
    exit
fi
cd "$covsum_root"
for topic in en/documents/harbour fr/documents/pont; do
    printf '\n$ covsum summarise corpora/sample/%s --words 70\n' "$topic"
    covsum summarise "corpora/sample/$topic" --words 70
done
