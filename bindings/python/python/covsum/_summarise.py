"""Summarising one topic or many."""

from __future__ import annotations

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


def _documents(topic: object) -> list[Any]:
    is_one = isinstance(topic, bytes | str | Mapping) or not isinstance(topic, Iterable)
    documents = list(topic) if isinstance(topic, Iterable) and not is_one else [topic]
    for document in documents:
        if not isinstance(document, str | os.PathLike):
            raise TypeError(f"a document must be a str or a pathlib.Path, not {type(document).__name__}")
    return documents


def _run(topics: list[list[Any]], settings: Mapping[str, Any]) -> list[Summary | CovsumError]:
    settings = dict(settings)
    config, cites = settings.pop("config", None), bool(settings.pop("cite", False))
    threads = thread_count(settings.pop("threads", None))
    outcomes = call(_native.summarise, topics, as_json(settings), config, threads)
    return [
        Summary(outcome[0], outcome[1] or documents, cites) if isinstance(outcome, tuple) else error_of(outcome)
        for outcome, documents in zip(outcomes, topics, strict=True)
    ]


def summarise(documents: Topic, **settings: Unpack[Settings]) -> Summary:
    """Summarises a text, or several on one subject. A `str` is text; a `pathlib.Path` is a file or folder.

    The keywords are the flags of `covsum summarise`, such as `words=100` and `language="fr"`.
    """
    (result,) = _run([_documents(documents)], settings)
    if isinstance(result, CovsumError):
        raise result
    return result


@overload
def summarise_many(
    topics: Iterable[Topic], *, errors: Literal["raise"] = ..., **settings: Unpack[Settings]
) -> list[Summary]: ...
@overload
def summarise_many(
    topics: Iterable[Topic], *, errors: Literal["return"], **settings: Unpack[Settings]
) -> list[Summary | CovsumError]: ...
def summarise_many(topics: Iterable[Topic], *, errors: str = "raise", **settings: Unpack[Settings]) -> list[Any]:
    """Summarises each topic, on all cores unless `threads` is given, and keeps their order.

    With `errors="return"`, a topic that fails gives its error in its place.
    """
    if isinstance(topics, str | bytes | Mapping):
        raise TypeError("summarise_many takes a list of topics; for one, use summarise")
    if errors not in ("raise", "return"):
        raise SettingError(f"errors is {errors!r}, but must be 'raise' or 'return'")
    prepared, mistyped = [], {}
    for index, topic in enumerate(topics):
        try:
            prepared.append(_documents(topic))
        except TypeError as error:
            if errors == "raise":
                raise TypeError(f"topic {index}: {error}") from None
            prepared.append([])
            mistyped[index] = InputError(str(error))
    results = [mistyped.get(index, result) for index, result in enumerate(_run(prepared, settings))]
    for index, result in enumerate(results):
        if errors == "raise" and isinstance(result, CovsumError):
            raise type(result)(f"topic {index}: {result}")
    return results
