#!/usr/bin/env bash
# Installs the peers, builds covsum, and prints the ratios of docs/benchmarks.md from one run.
# Arguments go to bench.py; `python` as the first runs bench_python.py instead, and `serve` bench_serve.py.
set -euo pipefail
source "$(dirname "$0")/setup.sh"
type -P time >/dev/null || { echo "bench: GNU time is missing; install the package 'time'" >&2; exit 1; }

venv=$covsum_tools/bench
[ -e "$venv/bin/pip" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check -r "$covsum_root/scripts/requirements.txt"
cargo build --release --locked --manifest-path "$covsum_root/Cargo.toml"
export OPENBLAS_NUM_THREADS=1 RAYON_NUM_THREADS=1 PYTHONUNBUFFERED=1
if [ "${1:-}" = python ]; then
    "$venv/bin/pip" install --quiet --force-reinstall --no-deps "$covsum_root/bindings/python"
    exec "$venv/bin/python" "$covsum_root/scripts/bench_python.py" "${@:2}"
fi
[ "${1:-}" != serve ] || exec "$venv/bin/python" "$covsum_root/scripts/bench_serve.py" "${@:2}"
exec "$venv/bin/python" "$covsum_root/scripts/bench.py" "$@"
