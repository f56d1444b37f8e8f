"""Summarising one topic or many."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native
from ._errors import CovsumError, InputError, SettingError, call, error_of
from ._settings import Path, Settings, as_json, thread_count
from ._summary import Summary

if TYPE_CHECKING:
    from typing_extensions import Unpack

Topic = Path | Iterable[Path]
Queries = Iterable[str | None] | None
Budgets = Iterable[float | None] | None


def documents_of(topic: object) -> list[Any]:
    is_one = isinstance(topic, bytes | str | Mapping) or not isinstance(topic, Iterable)
    documents = list(topic) if isinstance(topic, Iterable) and not is_one else [topic]
    for document in documents:
        if not isinstance(document, str | os.PathLike):
            raise TypeError(f"a document must be a str or a pathlib.Path, not {type(document).__name__}")
    return documents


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
    topics: list[list[Any]], requests: Iterable[tuple[object, object]], settings: Mapping[str, Any]
) -> list[Summary | CovsumError]:
    settings = dict(settings)
    config, cites = settings.pop("config", None), bool(settings.pop("cite", False))
    threads = thread_count(settings.pop("threads", None))
    outcomes = call(_native.summarise, list(zip(topics, requests, strict=True)), as_json(settings), config, threads)
    return [
        Summary(outcome[0], outcome[1] or documents, cites) if isinstance(outcome, tuple) else error_of(outcome)
        for outcome, documents in zip(outcomes, topics, strict=True)
    ]


def summarise(documents: Topic, **settings: Unpack[Settings]) -> Summary:
    """Summarises a text, or several on one subject. A `str` is text; a `pathlib.Path` is a file or folder.

    The keywords are the flags of `covsum summarise`, such as `words=100` and `language="fr"`.
    """
    (result,) = _run([documents_of(documents)], [(None, None)], settings)
    if isinstance(result, CovsumError):
        raise result
    return result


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
    keyword's. With `errors="return"`, a topic that fails gives its error in its place.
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
    outcomes = _run(prepared, zip(own_queries, own_budgets, strict=True), settings)
    results = [mistyped.get(index, result) for index, result in enumerate(outcomes)]
    for index, result in enumerate(results):
        if errors == "raise" and isinstance(result, CovsumError):
            raise type(result)(f"topic {index}: {result}")
    return results
