"""The caller's own scores and weights, on their way into Rust."""

import math
import os
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import InputError
from ._listing import listed

Weights = list[tuple[str, float]]


def is_file(given: object) -> bool:
    return isinstance(given, str | os.PathLike)


def _number(value: Any, what: str) -> float:
    """A missing one is NaN, which Rust reports with its sentence."""
    try:
        return math.nan if value is None else float(value)
    except (TypeError, ValueError):
        raise TypeError(f"{what} is a {type(value).__name__}, and not a number") from None


def _numbers(values: object, name: str, owner: str) -> list[float]:
    if isinstance(values, str | bytes | Mapping | set) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a number for each {owner}, in order, and not a {type(values).__name__}")
    return [_number(value, f"that of {owner} {index} in {name}") for index, value in enumerate(values)]


def scores_of(given: object, documents: list[Any], settings: Mapping[str, Any]) -> list[float] | None:
    """From one topic's scores, or a function that works them out."""
    if callable(given):
        given = given([" ".join(fields["text"].split()) for fields in listed(documents, settings, of_concepts=False)])
    elif given is None:
        return None
    return _numbers(given, "the scores", "sentence")


def fixed_weights(given: Any) -> Weights:
    if not hasattr(given, "items"):
        raise TypeError(f"concept_weights must be a dict, a function or a path, not {type(given).__name__}")
    if not all(isinstance(concept, str) for concept, _ in given.items()):
        raise TypeError("each concept of concept_weights must be a str")
    return [(concept, _number(weight, f"the weight of {concept!r}")) for concept, weight in given.items()]


def weights_of(weigher: Any, documents: list[Any], settings: Mapping[str, Any]) -> Weights:
    concepts = [fields["concept"] for fields in listed(documents, settings, of_concepts=True)]
    weights = _numbers(weigher(list(concepts)), "the weights", "concept")
    if len(weights) != len(concepts):
        raise InputError(f"the callback gave {len(weights)} weights for {len(concepts)} concepts")
    return list(zip(concepts, weights, strict=True))
