"""ROUGE, equal to the ROUGE-1.5.5 script."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable, Mapping
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import InputError, call
from ._settings import RougeOptions, Texts, as_json, thread_count
from ._summary import Summary

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Score(SimpleNamespace):
    """Recall, precision and F, to five decimals."""

    r: float
    p: float
    f: float


class Average(Score):
    """The script's bootstrap means, each with the low and high end of its interval."""

    r_ci: list[float]
    p_ci: list[float]
    f_ci: list[float]


class Scores(dict[str, Score]):
    """Each metric's score by name, such as `"rouge-2"`."""

    signature: str


class CorpusScores(SimpleNamespace):
    average: dict[str, Average]
    items: list[Scores]
    signature: str


def _item(summary: object, references: object) -> tuple[str, list[str]]:
    text = summary.text if isinstance(summary, Summary) else summary
    texts = list(references) if isinstance(references, Iterable) and not isinstance(references, str) else [references]
    strings = [reference for reference in texts if isinstance(reference, str)]
    if not isinstance(text, str) or len(strings) < len(texts):
        raise TypeError("a summary must be a str, and its references a str or a list of str")
    return text, strings


def _score(
    items: list[tuple[str, list[str]]], options: Mapping[str, object], averages: bool, threads: int
) -> CorpusScores:
    report: dict[str, Any] = json.loads(call(_native.rouge, items, as_json(options), averages, threads))
    if report["warning"]:
        warnings.warn(report["warning"], stacklevel=3)
    scored = []
    for item in report["items"]:
        scores = Scores(zip(report["metrics"], (Score(r=r, p=p, f=f) for r, p, f in item), strict=True))
        scores.signature = report["signature"]
        scored.append(scores)
    average = {name: Average(**mean) for name, mean in zip(report["metrics"], report["average"] or [], strict=False)}
    return CorpusScores(average=average, items=scored, signature=report["signature"])


def rouge(summary: str | Summary, references: Texts, **options: Unpack[RougeOptions]) -> Scores:
    """Scores one summary. Texts have one sentence a line; the keywords are the long flags of `covsum rouge`."""
    return _score([_item(summary, references)], options, False, 0).items[0]


def rouge_corpus(
    summaries: Iterable[str | Summary],
    references: Iterable[Texts],
    *,
    threads: int | None = None,
    **options: Unpack[RougeOptions],
) -> CorpusScores:
    """Scores each summary against its own references, on all cores, with the script's averages and intervals."""
    if isinstance(summaries, str) or isinstance(references, str):
        raise TypeError("rouge_corpus takes lists; for one summary, use rouge")
    summaries, references = list(summaries), list(references)
    if len(summaries) != len(references):
        raise InputError(f"there are {len(summaries)} summaries, but references for {len(references)}")
    return _score(list(map(_item, summaries, references)), options, True, thread_count(threads))
