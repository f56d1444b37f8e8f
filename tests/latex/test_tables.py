"""An experiment's tables compile in a plain `article`, and fit its page."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
AWKWARD = r"""
title = "Awkward"
metrics = ["rouge-1", "rouge-2-content", "dw-rouge-2-content", "rouge-l", "rouge-su4", "rouge-w-1.2"]
baseline = "[a]_b & 50% {c} $d #e ~f ^g \\h <i> |j|--k λΩ"
[[corpus]]
name = "Données_d'été_with_a_name_that_is_much_too_long_for_one_line_of_a_caption_and_has_no_space_in_it_at_all"
path = "SAMPLE"
[[system]]
name = "[a]_b & 50% {c} $d #e ~f ^g \\h <i> |j|--k λΩ"
preset = "paper"
[[system]]
name = "*MMWW_a_very_long_name_without_any_place_to_break_{min-words}"
grid = { min-words = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20] }
"""

pytestmark = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")


@pytest.mark.parametrize("options", ["10pt", "11pt", "12pt,a4paper", "twocolumn"])
@pytest.mark.parametrize(
    "call",
    [
        "diagonal",
        "diagonal --show recall,precision,f --no-intervals",
        "correlation",
        "ranking-against-ilp",
        "sweep-alpha",
        "awkward --correction holm",
    ],
)
def test_tables_fit_the_page_and_have_labels(call, options, tmp_path):
    name, *flags = call.split()
    (tmp_path / "awkward.toml").write_text(AWKWARD.replace("SAMPLE", str(ROOT / "corpora/sample/en")))
    config = (tmp_path if name == "awkward" else ROOT / "configs") / f"{name}.toml"
    subprocess.check_output([ROOT / "target/release/covsum", "experiment", config, "--out", tmp_path, *flags])
    tables = (tmp_path / "tables.tex").read_text()
    labels = re.findall(r"\\label\{(.*)\}", tables)
    assert len(set(labels)) == tables.count(r"\caption") > 0

    body = rf"See \ref{{{labels[-1]}}}.\input{{tables}}"
    paper = rf"\documentclass[{options}]{{article}}\begin{{document}}{body}\end{{document}}"
    (tmp_path / "paper.tex").write_text(paper)
    for _ in range(2):
        subprocess.check_output(["pdflatex", "-halt-on-error", "-interaction=batchmode", "paper"], cwd=tmp_path)
    log = (tmp_path / "paper.log").read_text(errors="replace")
    assert re.findall(r"Overfull.*\n.*|Float too large.*|.*undefined.*|.*multiply defined.*", log) == []
