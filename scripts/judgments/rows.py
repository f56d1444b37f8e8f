"""Asks the binary for a model's features, so that they exist only in the Rust code."""

import json
import os
import subprocess
import tempfile
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from corpora import Record
from numpy.typing import NDArray

from .data import Case
from .labels import Array

FORMS = ["one line", "wrapped", "a sentence a line"]


@dataclass
class Rows:
    """One document's rows, as a sparse matrix whose columns are still the features' keys."""

    case: Case
    about: Record
    starts: NDArray[np.int64]
    keys: NDArray[np.uint32]
    values: Array


def with_weights(folder: Path) -> dict[str, str]:
    """The environment in which a binary with the `fitting` feature reads its weights from a folder."""
    return os.environ | {"COVSUM_WEIGHTS": str(folder)}


def fetch(binary: Path, model: str, cases: Sequence[Case], weights: Path) -> list[Rows]:
    requests = "".join(
        json.dumps({"model": model, "language": case.language, "text": case.text, "path": case.path}, default=str)
        + "\n"
        for case in cases
    )
    found = []
    with tempfile.TemporaryFile() as output:
        call = [str(binary), "judgment-rows"]
        subprocess.run(call, input=requests.encode(), stdout=output, env=with_weights(weights), check=True)
        output.seek(0)
        for case in cases:
            about = json.loads(output.readline())
            starts = np.cumsum([0, *about.pop("lengths")])
            pairs = np.frombuffer(output.read(8 * starts[-1]), dtype=[("key", "<u4"), ("value", "<f4")])
            found.append(Rows(case, about, starts, pairs["key"], pairs["value"]))
    return found


def resave(paragraphs: list[list[str]], form: str) -> str:
    """The same words as a database cell, a typed page or a research corpus would hold them."""
    lines = [[" ".join(sentence.split()) for sentence in paragraph] for paragraph in paragraphs]
    if form == "wrapped":
        return "\n".join(textwrap.fill(" ".join(paragraph), 78, break_on_hyphens=False) for paragraph in lines)
    return (" " if form == "one line" else "\n").join(sentence for paragraph in lines for sentence in paragraph)


def resaved(rows: Rows, form: str) -> Case:
    """`rows` are those of the wording model."""
    bounds = pairwise([0, *accumulate(rows.about["paragraphs"])])
    return replace(rows.case, path=None, text=resave([rows.about["sentences"][a:b] for a, b in bounds], form))
