"""A topic's sentences and concepts, with covsum's own numbers."""

from __future__ import annotations

import json
from collections.abc import Mapping
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import call
from ._settings import Settings, Topic, as_json, documents_of, thread_count

if TYPE_CHECKING:
    from typing_extensions import Unpack

_NOT_FOR_LISTING = {"config", "threads", "cite", "scores", "score_share", "concept_weights", "weight_share"}


class ScoredSentence(SimpleNamespace):
    """A sentence of the input: `documents[document][start:end] == text`."""

    id: int
    """Its place among all the topic's sentences, and so that of its score."""
    document: int
    start: int
    end: int
    words: int
    role: str
    objection: str | None
    """Why it would be left out, unless a summary could not do without it."""
    score: float
    """The weight that it covers on its own, or with a query its relevance."""
    text: str


def listed(documents: Topic, settings: Mapping[str, Any], of_concepts: bool) -> list[dict[str, Any]]:
    flags = as_json({key: value for key, value in settings.items() if key not in _NOT_FOR_LISTING})
    config, threads = settings.get("config"), thread_count(settings.get("threads"))
    return list(json.loads(call(_native.listing, documents_of(documents), flags, config, threads, of_concepts)))


def sentences(documents: Topic, **settings: Unpack[Settings]) -> list[ScoredSentence]:
    """Every sentence, in the order in which `summarise` takes `scores` under the same settings."""
    return [ScoredSentence(**fields) for fields in listed(documents, settings, of_concepts=False)]


def concepts(documents: Topic, **settings: Unpack[Settings]) -> dict[str, float]:
    """Each concept's weight, the heaviest first, in the form that `summarise` takes as `concept_weights`."""
    return {fields["concept"]: fields["weight"] for fields in listed(documents, settings, of_concepts=True)}
