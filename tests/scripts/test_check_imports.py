"""The check for import cycles, on small crates that have one."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "check_imports.py"

CRATE = {
    "lib.rs": "mod high; mod low; pub use high::Top; pub use low::Base;",
    "high/mod.rs": "mod top; mod other; pub use top::Top; pub(crate) use other::other;",
    "high/top.rs": "use super::other; use crate::{Base, low::{self, helper as help}}; pub struct Top<'a>(&'a Base);",
    "high/other.rs": "pub fn other() {}",
    "low/mod.rs": "mod base; mod helper; pub use base::Base; pub use helper::helper;",
    "low/base.rs": "pub struct Base; impl Base { pub(in crate::low) fn new() {} }",
    "low/helper.rs": "use super::Base; pub fn helper() {}",
}


def check(folder, additions):
    for name, code in CRATE.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"{code}\n{additions.get(name, '')}\n")
    return subprocess.run([sys.executable, SCRIPT, folder], capture_output=True, text=True, check=False)


def test_comments_strings_and_tests_are_no_imports(tmp_path):
    harmless = '// crate::Top\nconst A: &str = "crate::Top \\" //";\n#[cfg(test)]\nmod tests {\n    use crate::Top;\n}'
    assert check(tmp_path, {"low/base.rs": harmless}).returncode == 0


@pytest.mark.parametrize(
    ("additions", "names"),
    [
        ({"low/base.rs": "use super::helper;"}, ["base.rs", "helper.rs"]),
        ({"low/base.rs": "const Q: char = '\"'; fn f() { super::helper() } // \""}, ["base.rs", "helper.rs"]),
        ({"low/base.rs": "use crate::{Top as Summit};"}, ["base.rs", "top.rs"]),
        # No two files are in a cycle here, but their folders are.
        ({"low/base.rs": "use crate::high::other;"}, ["high", "low", "other.rs"]),
        ({"low/mod.rs": "struct Own(Base);", "low/base.rs": "use super::Own;"}, ["mod.rs", "base.rs"]),
        ({"high/other.rs": "impl<'a> crate::Base { fn hidden() {} }"}, ["other.rs has methods of Base"]),
    ],
)
def test_a_cycle_is_found_and_named(tmp_path, additions, names):
    run = check(tmp_path, additions)
    assert run.returncode == 1
    assert all(name in run.stdout for name in names), run.stdout
