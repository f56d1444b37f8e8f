#!/usr/bin/env bash
# Builds covsum, then summarises the English and French samples, or the files and flags that are given.
# It needs only Rust, unless those flags ask for HiGHS.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

config_asks_for_highs() {
    [ -f "$1" ] && grep -Eq '^[^#=]*(solver.? *= *.highs|no[-_]reduce.? *= *true)' "$1"
}

asks_for_highs() {
    local previous="" argument
    for argument in "$@"; do
        case $previous in --solver | --config) argument=$previous=$argument ;; esac
        case $argument in
        --solver=highs | --no-reduce) return 0 ;;
        --config=*) config_asks_for_highs "${argument#--config=}" && return 0 ;;
        esac
        previous=$argument
    done
    return 1
}

build=(--release --locked --manifest-path "$root/Cargo.toml")
if asks_for_highs "$@"; then
    source "$root/scripts/setup.sh"
else
    command -v cargo >/dev/null || { echo "demo: cargo is missing; install Rust from rustup.rs" >&2 && exit 1; }
    features=cli,formats,tokens
    # The sentence encoder would add minutes to the first build.
    case " $* " in *" --embeddings"*) features+=,embeddings ;; esac
    build+=(--no-default-features --features "$features")
    # As one unit, covsum runs a little faster, but the last third of the build uses only one core.
    build+=(--config profile.release.package.covsum.codegen-units=4)
fi

covsum() { cargo run --quiet "${build[@]}" -- "$@"; }
cargo build "${build[@]}"
if [ $# -gt 0 ]; then
    covsum summarise "$@"
    exit
fi
cd "$root"
for topic in en/documents/harbour fr/documents/pont; do
    printf '\n$ covsum summarise corpora/sample/%s --words 70\n' "$topic"
    covsum summarise "corpora/sample/$topic" --words 70
done
