#!/usr/bin/env bash
# Provides what building HiGHS needs: cmake and libclang. Source it, or put a command after it:
#   scripts/setup.sh cargo build --release
# Missing tools come from PyPI into .tools/, so no root is needed.

covsum_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
covsum_tools=$covsum_root/.tools

# Installs Python packages into a folder of .tools/, with whatever pip the machine has or can make.
covsum_install() {
    local folder=$covsum_tools/$1
    shift
    [ -e "$folder/.complete" ] && return
    echo "setup: installing $* from PyPI into $folder" >&2
    local python=python3
    if ! python3 -m pip --version >/dev/null 2>&1; then
        python3 -m venv "$covsum_tools/pip" || { echo "setup: this needs Python 3 with pip or venv" >&2; return 1; }
        python=$covsum_tools/pip/bin/python
    fi
    "$python" -m pip install --quiet --disable-pip-version-check --upgrade --target "$folder" "$@" >&2 &&
        touch "$folder/.complete"
}

covsum_has_libclang() {
    [ -n "${LIBCLANG_PATH:-}" ] || [ "$(uname)" = Darwin ] ||
        compgen -G "/usr/lib/llvm-*/lib/libclang*.so*" >/dev/null || compgen -G "/usr/lib*/libclang.so*" >/dev/null
}

covsum_setup() {
    command -v cargo >/dev/null || { echo "setup: cargo is missing; install Rust from rustup.rs" >&2; return 1; }
    command -v c++ >/dev/null || { echo "setup: a C++ compiler is missing; install g++ or clang" >&2; return 1; }
    if ! command -v cmake >/dev/null; then
        covsum_install cmake cmake || return
        export PATH=$covsum_tools/cmake/cmake/data/bin:$PATH
    fi
    if ! covsum_has_libclang; then
        covsum_install libclang libclang || return
        export LIBCLANG_PATH=$covsum_tools/libclang/clang/native
        # PyPI's libclang comes without stddef.h and its kin, so it borrows the compiler's.
        BINDGEN_EXTRA_CLANG_ARGS="-isystem $(c++ -print-file-name=include) ${BINDGEN_EXTRA_CLANG_ARGS:-}"
        export BINDGEN_EXTRA_CLANG_ARGS
    fi
    if ! compgen -G "${CARGO_TARGET_DIR:-$covsum_root/target}/release/build/highs-sys-*/out/lib*" >/dev/null; then
        echo "setup: the first build compiles the HiGHS solver, and takes 10 to 15 minutes on two cores" >&2
    fi
}

if [ "${BASH_SOURCE[0]}" = "$0" ]; then
    covsum_setup && exec "$@"
else
    covsum_setup
fi
