"""Cutting a source to a budget, in its own form."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import call
from ._settings import Settings, Topic, as_json, documents_of, thread_count
from ._summary import Status

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Passage:
    """An unbroken stretch of one document: `documents[document][start:end] == text`."""

    document: int
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Trimmed:
    """The passages in order, with `[…]` at each gap. `str()` gives its text."""

    text: str
    passages: list[Passage] = field(repr=False)
    documents: list[str] = field(repr=False)
    """The texts that offsets index: those given, or those of files."""
    size: dict[str, int]
    is_whole: bool
    """Everything fitted, and is unchanged."""
    status: Status
    gap: float | None
    language: str
    signature: str = field(repr=False)
    warnings: list[str]

    def __str__(self) -> str:
        return self.text


def trim(documents: Topic, **settings: Unpack[Settings]) -> Trimmed:
    """Cuts a text, or a list of retrieved passages, to a budget such as `tokens=1500`, with or without a `query`.

    Markdown stays Markdown. Each passage keeps its headings, and tables and code are kept whole or go.
    """
    keywords: dict[str, Any] = dict(settings)
    config, threads = keywords.pop("config", None), thread_count(keywords.pop("threads", None))
    result, texts = call(_native.trim, documents_of(documents), as_json(keywords), config, threads)
    fields = {"warnings": []} | json.loads(result)
    return Trimmed(**fields | {"documents": texts, "passages": [Passage(**each) for each in fields["passages"]]})
