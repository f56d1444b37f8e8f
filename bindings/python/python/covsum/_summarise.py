"""Summarising one topic or many."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, overload

from . import _native, _own
from ._errors import CovsumError, FileError, InputError, SettingError, call, error_of
from ._settings import Path, Settings, Topic, as_json, documents_of, thread_count
from ._summary import Summary

if TYPE_CHECKING:
    from typing_extensions import Unpack

Queries = Iterable[str | None] | None
Budgets = Iterable[float | None] | None


class _Request(NamedTuple):
    """What is a topic's own. Rust reads these fields by their names."""

    query: object
    budget: object
    scores: list[float] | None
    weights: _own.Weights | None


def _for_each(values: Iterable[object] | None, name: str, count: int) -> list[object]:
    """`None` in place of each empty one."""
    if values is None:
        return [None] * count
    if isinstance(values, str) or not isinstance(values, Iterable) or len(values := list(values)) != count:
        raise SettingError(f"{name} must be a list with an item for each of the {count} topics")

    def is_empty(value: object) -> bool:
        # pandas marks an empty cell with NaN, or with an NA of its own.
        is_missing = (isinstance(value, float) and math.isnan(value)) or type(value).__name__ == "NAType"
        return is_missing or (isinstance(value, str) and not value.strip())

    return [None if is_empty(value) else value for value in values]


def _run(
    topics: list[list[Any]],
    asked: Iterable[tuple[Any, Any, Any]],
    keywords: Mapping[str, Any],
    export: str | None = None,
) -> list[tuple[Summary, str | None] | CovsumError]:
    """`asked` has each topic's query, budget and scores. Each summary comes with its programme in the form `export`."""
    settings = {key: value for key, value in keywords.items() if key != "scores" or _own.is_file(value)}
    config, cites = settings.pop("config", None), bool(settings.pop("cite", False))
    threads = thread_count(settings.pop("threads", None))
    weigher = None if _own.is_file(settings.get("concept_weights")) else settings.pop("concept_weights", None)
    fixed = None if weigher is None or callable(weigher) else _own.fixed_weights(weigher)

    requests, failures = [], {}
    for index, (documents, (query, budget, scores)) in enumerate(zip(topics, asked, strict=True)):
        try:
            own_scores = None if _own.is_file(scores) else _own.scores_of(scores, documents, keywords)
            weights = _own.weights_of(weigher, documents, keywords) if callable(weigher) else None
            requests.append((documents, _Request(query, budget, own_scores, weights)))
        except SettingError:
            raise
        except CovsumError as error:
            failures[index] = error
            requests.append(([], _Request(None, None, None, None)))
    outcomes = call(_native.summarise, requests, as_json(settings), config, threads, fixed, export)
    return [
        (Summary(outcome[0], outcome[1] or documents, cites), outcome[2])
        if isinstance(outcome, tuple)
        else failures.get(index) or error_of(outcome)
        for index, (outcome, documents) in enumerate(zip(outcomes, topics, strict=True))
    ]


def _form_of(export: Path, inputs: Iterable[object]) -> str:
    extension = os.path.splitext(export)[1].lower()
    if extension not in (".lp", ".mps", ".jsonl", ".json"):
        raise SettingError(f"{export}: export takes a file that ends in .lp, .mps or .jsonl")
    files = [own for own in inputs if isinstance(own, str | os.PathLike) and os.path.isfile(own)]
    if os.path.exists(export) and any(os.path.samefile(export, file) for file in files):
        raise SettingError(f"{export}: the export file is one of the inputs; name another")
    return extension


def summarise(documents: Topic, *, export: Path | None = None, **settings: Unpack[Settings]) -> Summary:
    """Summarises a text, or several on one subject. A `str` is text; a `pathlib.Path` is a file or folder.

    The keywords are the flags of `covsum summarise`, such as `words=100` and `language="fr"`. `scores` may also be a
    number for each of `covsum.sentences`, and `concept_weights` a dict. Either may be a function from texts to numbers.
    """
    topic = documents_of(documents)
    inputs = [own for own in topic if isinstance(own, os.PathLike)] + [*settings.values()]
    form = None if export is None else _form_of(export, inputs)
    (result,) = _run([topic], [(None, None, settings.get("scores"))], settings, form)
    if isinstance(result, CovsumError):
        raise result
    summary, programme = result
    if export is not None and programme is not None:
        try:
            with open(export, "w", encoding="utf-8") as file:
                file.write(programme)
        except OSError as error:
            raise FileError(f"{export}: cannot write here: {error.strerror}") from None
    return summary


@overload
def summarise_many(
    topics: Iterable[Topic],
    *,
    errors: Literal["raise"] = ...,
    queries: Queries = ...,
    budgets: Budgets = ...,
    **settings: Unpack[Settings],
) -> list[Summary]: ...
@overload
def summarise_many(
    topics: Iterable[Topic],
    *,
    errors: Literal["return"],
    queries: Queries = ...,
    budgets: Budgets = ...,
    **settings: Unpack[Settings],
) -> list[Summary | CovsumError]: ...
def summarise_many(
    topics: Iterable[Topic],
    *,
    errors: str = "raise",
    queries: Queries = None,
    budgets: Budgets = None,
    **settings: Unpack[Settings],
) -> list[Any]:
    """Summarises each topic, on all cores unless `threads` is given, and keeps their order.

    `queries` and `budgets` give each topic its own, the budgets in the unit of the budget keyword. `None` leaves the
    keyword's. `scores` is a function, or has a list for each topic. With `errors="return"`, a topic that
    fails gives its error in its place.
    """
    if isinstance(topics, str | bytes | Mapping):
        raise TypeError("summarise_many takes a list of topics; for one, use summarise")
    if errors not in ("raise", "return"):
        raise SettingError(f"errors is {errors!r}, but must be 'raise' or 'return'")
    prepared, mistyped = [], {}
    for index, topic in enumerate(topics):
        try:
            prepared.append(documents_of(topic))
        except TypeError as error:
            if errors == "raise":
                raise TypeError(f"topic {index}: {error}") from None
            prepared.append([])
            mistyped[index] = InputError(str(error))
    own_queries, own_budgets = (
        _for_each(queries, "queries", len(prepared)),
        _for_each(budgets, "budgets", len(prepared)),
    )
    scores: Any = settings.get("scores")
    is_for_all = callable(scores) or _own.is_file(scores)
    own_scores = [scores] * len(prepared) if is_for_all else _for_each(scores, "scores", len(prepared))
    outcomes = _run(prepared, zip(own_queries, own_budgets, own_scores, strict=True), settings)
    summaries = [outcome[0] if isinstance(outcome, tuple) else outcome for outcome in outcomes]
    results = [mistyped.get(index, result) for index, result in enumerate(summaries)]
    for index, result in enumerate(results):
        if errors == "raise" and isinstance(result, CovsumError):
            raise type(result)(f"topic {index}: {result}")
    return results
