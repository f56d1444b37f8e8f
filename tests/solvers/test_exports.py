"""HiGHS reads each exported file, and finds the optimum that covsum proved."""

import json
import subprocess
from pathlib import Path

import highspy
import pytest

ROOT = Path(__file__).resolve().parents[2]
SOURCES = [
    "corpora/sample/en/documents/harbour",
    "corpora/sample/fr/documents/pont",
    "tests/fixtures/kinds/en-high-court.txt",
    "tests/fixtures/kinds/fr-contract.txt",
]
FLAGS = ["--words 80", "--sentences 3", "--bytes 500 --shorten", "--words 90 --min-per-document 1 --exclude 1"]


@pytest.mark.parametrize("form", ["lp", "mps"])
@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("source", SOURCES)
def test_highs_finds_the_same_optimum(source, flags, form, tmp_path):
    file = tmp_path / f"programme.{form}"
    call = [ROOT / "target/release/covsum", "summarise", ROOT / source, "--format=json", "--export", file]
    summary = json.loads(subprocess.check_output(call + flags.split()))
    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("mip_rel_gap", 0)
    assert highs.readModel(str(file)) == highspy.HighsStatus.kOk
    highs.run()
    assert (summary["status"], highs.getModelStatus()) == ("optimal", highspy.HighsModelStatus.kOptimal)
    assert highs.getObjectiveValue() == pytest.approx(summary["objective"], abs=0.01)
