#!/usr/bin/env bash
# Provides what building HiGHS needs: cmake and libclang. Source it, or put a command after it:
#   scripts/setup.sh cargo build --release
# Each tool is tried before the build. One that is missing or broken comes from PyPI into .tools/, so no root is needed.

covsum_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
covsum_tools=$covsum_root/.tools

covsum_fail() {
    echo "setup: $*" >&2
    return 1
}

# Installs a Python package into a folder of .tools/, with whatever pip the machine has or can make.
covsum_install() {
    local name=$1 version=$2 python=python3
    local folder=$covsum_tools/$name
    [ -e "$folder/.complete" ] && return
    echo "setup: no working $name here; installing it from PyPI into $folder" >&2
    if ! python3 -m pip --version >/dev/null 2>&1; then
        python=$covsum_tools/pip/bin/python
        python3 -m venv "$covsum_tools/pip" >/dev/null 2>&1 ||
            covsum_fail "install $name, or Python 3 with pip or venv (on Debian, python3-venv)" || return
    fi
    "$python" -m pip install --quiet --disable-pip-version-check --upgrade --only-binary :all: \
        --target "$folder" "$name$version" >&2 || covsum_fail "could not fetch $name; install it yourself" || return
    touch "$folder/.complete"
}

# Configures an empty project that asks for what HiGHS does: this cmake version, both compilers, and make.
covsum_cmake_works() {
    local project=$covsum_scratch/project
    rm -rf "$project" && mkdir "$project"
    printf 'cmake_minimum_required(VERSION 3.15)\nproject(probe C CXX)\n' >"$project/CMakeLists.txt"
    "${CMAKE:-cmake}" -S "$project" -B "$project/build" >"$covsum_scratch/log" 2>&1
}

covsum_provide_cmake() {
    covsum_cmake_works && return
    covsum_install cmake '>=3.15,<5' || return
    unset CMAKE
    export PATH=$covsum_tools/cmake/cmake/data/bin:$PATH
    covsum_cmake_works && return
    cat "$covsum_scratch/log" >&2
    covsum_fail "cmake cannot build here; it needs make and a C and C++ compiler (on Debian, build-essential)"
}

# Lists the files that may be libclang, under the names that bindgen accepts. LIBCLANG_PATH hides all others from it.
covsum_libclang_files() {
    local folders folder file
    if [ -f "${LIBCLANG_PATH:-}" ]; then
        folders=("$(dirname "$LIBCLANG_PATH")")
        echo "$LIBCLANG_PATH"
    elif [ -n "${LIBCLANG_PATH:-}" ]; then
        folders=("$LIBCLANG_PATH")
    else
        local xcode
        xcode=$(xcode-select --print-path 2>/dev/null || true)
        folders=(
            "$(llvm-config --libdir 2>/dev/null || true)"
            "$xcode"{,/Toolchains/XcodeDefault.xctoolchain}/usr/lib
            /usr{,/local}/lib*{,/*,/llvm*/lib*}
        )
    fi
    for folder in "${folders[@]}"; do
        for file in "$folder"/libclang{.so*,-[0-9]*.so*,.dylib}; do
            if [ -f "$file" ]; then echo "$file"; fi
        done
    done
}

# Points bindgen at the first libclang that loads and parses.
covsum_libclang_works() {
    local file arguments own_headers
    # PyPI's libclang, and Debian's without clang, come without stddef.h and its kin. They borrow the compiler's.
    own_headers="-isystem $("${CXX:-c++}" -print-file-name=include)"
    echo "no file has its name" >"$covsum_scratch/log"
    while read -r file; do
        for arguments in "${BINDGEN_EXTRA_CLANG_ARGS:-}" "$own_headers ${BINDGEN_EXTRA_CLANG_ARGS:-}"; do
            # shellcheck disable=SC2086 # The variable holds several arguments.
            "$covsum_scratch/load_libclang" "$file" $arguments 2>"$covsum_scratch/log" || continue
            export LIBCLANG_PATH=$file
            if [ -n "$arguments" ]; then export BINDGEN_EXTRA_CLANG_ARGS=$arguments; fi
            return 0
        done
    done < <(covsum_libclang_files)
    return 1
}

covsum_provide_libclang() {
    "${CXX:-c++}" -std=c++11 -o "$covsum_scratch/load_libclang" "$covsum_root/scripts/load_libclang.cpp" -ldl ||
        covsum_fail "the C++ compiler does not work" || return
    covsum_libclang_works && return
    covsum_install libclang '==18.*' || return
    LIBCLANG_PATH=$covsum_tools/libclang/clang/native
    covsum_libclang_works ||
        covsum_fail "PyPI's libclang does not work here ($(cat "$covsum_scratch/log")); install your system's (on Debian, libclang-dev)"
}

covsum_setup() {
    command -v cargo >/dev/null || covsum_fail "cargo is missing; install Rust from rustup.rs" || return
    command -v "${CXX:-c++}" >/dev/null ||
        covsum_fail "HiGHS needs a C++ compiler and make (on Debian, build-essential)" || return
    # Not in /tmp, where some machines run no program.
    local covsum_scratch status=0
    covsum_scratch=$(mkdir -p "$covsum_tools" && mktemp -d "$covsum_tools/probe.XXXXXX") || return
    covsum_provide_cmake && covsum_provide_libclang || status=1
    rm -rf "$covsum_scratch"
    [ $status = 0 ] || return 1
    echo "setup: using $(command -v "${CMAKE:-cmake}") and $LIBCLANG_PATH" >&2
    if ! compgen -G "${CARGO_TARGET_DIR:-$covsum_root/target}/release/build/highs-sys-*/out/lib*" >/dev/null; then
        echo "setup: the first build compiles the HiGHS solver, and takes 10 to 15 minutes on two cores" >&2
    fi
}

if [ "${BASH_SOURCE[0]}" = "$0" ]; then
    covsum_setup && exec "$@"
else
    covsum_setup
fi
