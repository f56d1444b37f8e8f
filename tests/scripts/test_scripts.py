"""The README's two commands, on machines made of stand-ins. `.ci/run` runs them with the real tools."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# As much of libclang as the probe calls. With NEEDS_HEADERS, parsing gives errors unless it is given arguments.
LIBCLANG = """
static unsigned errors;
extern "C" void *clang_createIndex(int, int) { return &errors; }
extern "C" void *clang_parseTranslationUnit(void *, const char *, const char **, int count, void *, int, int) {
    errors = NEEDS_HEADERS && count == 0;
    return &errors;
}
extern "C" unsigned clang_getNumDiagnostics(void *) { return errors; }
"""


class Machine:
    """A copy of the scripts, with a cargo that only reports, a broken cmake, no libclang, and a stand-in for pip."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        self.program("bin/cargo", 'echo "cargo $* [$(command -v cmake)] [$LIBCLANG_PATH] [$BINDGEN_EXTRA_CLANG_ARGS]"')
        self.program("bin/cmake", "exit 127")
        self.program("pypi/cmake/cmake/data/bin/cmake", "exit 0")
        self.library("pypi/libclang/clang/native/libclang.so", LIBCLANG, needs_headers=True)
        self.program(
            "bin/python3",
            f"""[ "$3" = install ] || exit 0
            while [ "$1" != --target ]; do shift; done
            cp -r "{folder}/pypi/$(basename "$2")" "$2" """,
        )

    def place(self, name):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def program(self, name, body):
        path = self.place(name)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def library(self, name, source, needs_headers=False):
        flags = ["-shared", "-fPIC", f"-DNEEDS_HEADERS={int(needs_headers)}", "-x", "c++", "-"]
        subprocess.run(["c++", *flags, "-o", self.place(name)], input=source, text=True, check=True)

    def run(self, script, *arguments, **variables):
        environment = {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "LIBCLANG_PATH": f"{self.folder}/lib"}
        command = [self.folder / "scripts" / script, *arguments]
        return subprocess.run(command, env=environment | variables, cwd=self.folder, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize("arguments", [[], ["a.txt"], ["--solver", "branch"], ["--query", "highs"], ["--config=c"]])
def test_the_first_command_needs_only_rust(machine, arguments):
    machine.place("c").write_text("words = 5\n# solver = 'highs'\nno-reduce = false\nquery = 'solver = highs'\n")
    run = machine.run("demo.sh", *arguments, CXX="no-such-compiler")
    assert run.returncode == 0 and " summarise " in run.stdout
    assert all("--no-default-features" in line for line in run.stdout.splitlines() if line.startswith("cargo"))
    assert not (machine.folder / ".tools").exists()


@pytest.mark.parametrize(
    "arguments", [["--solver", "highs"], ["--solver=highs"], ["--no-reduce"], ["--config", "c"], ["--config=d"]]
)
def test_the_first_command_builds_highs_for_the_flags_that_need_it(machine, arguments):
    machine.place("c").write_text('words = 5\r\nsolver = "highs"\r\n')
    machine.place("d").write_text("no_reduce=true")
    run = machine.run("demo.sh", "a.txt", *arguments)
    assert run.returncode == 0 and "--no-default-features" not in run.stdout
    assert "/.tools/cmake/" in run.stdout and "/.tools/libclang/" in run.stdout


def test_tools_that_work_are_used(machine):
    machine.program("bin/cmake", "exit 0")
    machine.place("lib/libclang.so").write_text("a damaged one")
    machine.library("lib/libclang-14.so.1", LIBCLANG)
    run = machine.run("test.sh")
    assert run.stdout.endswith(f"[{machine.folder}/bin/cmake] [{machine.folder}/lib/libclang-14.so.1] []\n")
    assert list((machine.folder / ".tools").iterdir()) == []


@pytest.mark.parametrize("name", ["libclang-cpp.so.14", "libclang.so.1"])
def test_a_library_with_only_the_name_is_not_taken_for_libclang(machine, name):
    machine.library(f"lib/{name}", "int other;")
    run = machine.run("test.sh")
    assert run.stdout.startswith("cargo test") and "/.tools/cmake/cmake/data/bin/cmake]" in run.stdout
    assert "/.tools/libclang/clang/native/libclang.so] [-isystem " in run.stdout


def test_setting_up_twice_changes_nothing_that_cargo_watches(machine):
    once = machine.run("setup.sh", "cargo")
    assert "-isystem" in once.stdout and machine.run("setup.sh", "scripts/setup.sh", "cargo").stdout == once.stdout


@pytest.mark.parametrize(
    ("broken", "advice"),
    [
        ("pypi/cmake/cmake/data/bin/cmake", "needs make"),
        ("pypi/libclang/clang/native/libclang.so", "libclang-dev"),
        ("bin/python3", "python3-venv"),
        ("bin/c++", "C++ compiler"),
    ],
)
def test_a_tool_that_cannot_be_had_stops_the_tests_before_the_build(machine, broken, advice):
    machine.program(broken, "exit 1")
    run = machine.run("test.sh")
    assert (run.returncode, run.stdout) == (1, "") and advice in run.stderr
