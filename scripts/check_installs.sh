#!/usr/bin/env bash
# Installs covsum in each way that users do, and summarises from another folder with each.
# Name the ways to check only those. The git ones install the last commit.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
cd "$covsum_root"

ways=(git git-without-highs package package-without-highs wheel pip-git)
[ $# -eq 0 ] || ways=("$@")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r corpora/sample/fr/documents/pont "$scratch/"
# One target folder for all, so that HiGHS and the other dependencies are compiled once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$covsum_root/target}

for way in "${ways[@]}"; do
    echo "== $way"
    prefix=$scratch/$way solver=highs features=()
    case $way in *-without-highs) solver=branch features=(--no-default-features --features cli,formats,tokens,embeddings) ;; esac
    case $way in
    git*) cargo install --quiet --locked --root "$prefix" --git "file://$covsum_root" "${features[@]}" covsum ;;
    package*)
        cargo package --quiet --locked --no-verify --allow-dirty
        tar -xzf "$CARGO_TARGET_DIR"/package/covsum-*.crate -C "$scratch"
        cargo install --quiet --locked --root "$prefix" --path "$scratch"/covsum-*/ "${features[@]}"
        ;;
    wheel | pip-git)
        solver=branch
        python3 -m venv "$prefix"
        if [ "$way" = wheel ]; then
            rm -f "$CARGO_TARGET_DIR"/wheels/covsum-*.whl
            "$prefix/bin/pip" wheel --quiet --no-deps --wheel-dir "$CARGO_TARGET_DIR/wheels" ./bindings/python
            "$prefix/bin/pip" install --quiet --no-index "$CARGO_TARGET_DIR"/wheels/covsum-*-abi3-*.whl
        else
            # As docs/python.md has it. Without `localhost`, pip 23.2 refuses the address.
            "$prefix/bin/pip" install --quiet "covsum[spark] @ git+file://localhost$covsum_root#subdirectory=bindings/python"
            "$prefix/bin/python" -c 'import covsum.spark'
        fi
        (cd "$scratch" && "$prefix/bin/python" -c 'import covsum, pathlib; assert covsum.summarise(pathlib.Path("pont")).status == "optimal"')
        ;;
    *) echo "unknown way: $way" >&2 && exit 2 ;;
    esac
    (cd "$scratch" && "$prefix/bin/covsum" summarise pont --words 40 --solver $solver --format json) | grep '"status":"optimal"' >/dev/null
    exec {page}< <(exec "$prefix/bin/covsum" serve --no-open --quiet)
    read -r address <&"$page"
    curl -sf --noproxy '*' "$address" | grep '<title>covsum' >/dev/null && served=1 || served=
    kill $!
    [ -n "$served" ]
    echo "ok"
done
# `cargo install` leaves its own build in the place of the checkout's.
rm -f "$CARGO_TARGET_DIR/release/covsum"
cargo build --quiet --release --locked
