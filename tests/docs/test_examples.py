"""Runs the `sh` and `python` examples of the docs. Those marked `console` need outside data or a build."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "corpora/README.md"])


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if any(kind in ("sh", "python") for kind, _ in blocks(p))], ids=lambda p: p.name
)
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    for folder in ["corpora", "configs", "docs", "tests/fixtures/kinds"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    environment = os.environ | {
        "PATH": f"{ROOT}/target/release:{os.environ['PATH']}",
        "PYSPARK_PYTHON": sys.executable,
        "SPARK_LOCAL_IP": "127.0.0.1",
    }
    runners, printed = {"sh": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}, None
    for kind, code in blocks(page):
        if kind == "text" and printed is not None:
            assert code == printed
        printed = None
        if kind in runners:
            printed = subprocess.check_output([*runners[kind], code], cwd=tmp_path, env=environment, text=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
