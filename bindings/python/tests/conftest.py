import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture(params=["corpora/sample/graded.jsonl", "../shared/corpora/rpm2.jsonl"])
def corpus(request):
    """A corpus's topics, and what the command line makes of them."""
    path = ROOT / request.param
    if not path.exists():
        pytest.skip(f"{request.param} is not here")
    output = subprocess.run(
        [sys.executable, "-m", "covsum", "batch", path, "--words=60"], check=True, capture_output=True
    ).stdout
    return [json.loads(line) for line in path.read_bytes().splitlines()], [
        json.loads(line) for line in output.splitlines()
    ]


@pytest.fixture
def harbour():
    return ROOT / "corpora/sample/en/documents/harbour"
