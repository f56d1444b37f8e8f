"""The targets and the loss of the heading model, which picks one span of the cover, or none, for each field."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from .data import Case
from .labels import Array, letters
from .rows import Rows

# As in src/outline/judgment/heading/mod.rs.
FIELDS = ["first", "second", "court", "date", "reference"]
LONGEST_SPAN = 24

Spans = NDArray[np.bool_]


def put_in_printed_order(case: Case, stream: str) -> None:
    """The labels name the appellant first, and the model's first party is the one that is printed first."""
    first, second = (case.heading.get(side) for side in ("first", "second"))
    if isinstance(first, str) and isinstance(second, str):

        def are_in_order(one: str, other: str) -> bool:
            return bool(re.search(f"{letters(one)}.{{0,250}}{letters(other)}", stream[:4000]))

        if are_in_order(second, first) and not are_in_order(first, second):
            case.heading.update(first=second, second=first)


def right_spans(rows: Rows, field: str) -> tuple[Spans, Spans] | None:
    """The spans that may be picked and those that are right, by first word and length. `None` if that is not known."""
    if field not in rows.case.heading:
        return None
    words, value = [letters(word) for word in rows.about["words"]], rows.case.heading[field]
    allowed = np.arange(len(words))[:, None] + np.arange(LONGEST_SPAN) < len(words)
    right = np.zeros_like(allowed)
    if field == "date":
        allowed[:] = False
        for start, end, date in rows.about["dates"]:
            allowed[start, end - start - 1], right[start, end - start - 1] = True, date == value
    elif isinstance(value, str):
        wanted, stream = letters(value), "".join(words)
        starts = [0, *accumulate(map(len, words))]
        for found in re.finditer(re.escape(wanted), stream):
            # A word may hold a little more, as `No.15793` does.
            first, end = bisect_right(starts, found.start()) - 1, bisect_left(starts, found.end())
            if starts[end] - starts[first] <= len(wanted) + len(wanted) // 3 and 0 < end - first <= LONGEST_SPAN:
                right[first, end - first - 1] = True
    # A value that is not on the cover should not be looked for there, but one that is too long or cut teaches nothing.
    return None if value and field != "date" and not right.any() else (allowed, right)


def span_scores(scores: Array) -> Array:
    """`scores` has a column each for a word's being first, last and inside."""
    ends = np.minimum(np.arange(len(scores))[:, None] + np.arange(LONGEST_SPAN), len(scores) - 1)
    sums = np.cumsum(scores[:, 2])
    spans: Array = (scores[:, 0] - sums + scores[:, 2])[:, None] + (scores[:, 1] + sums)[ends]
    return spans


def softmax(scores: Array, among: Spans, with_none: bool) -> Array:
    highest = scores.max(where=among, initial=0 if with_none else -np.inf)
    odds = np.exp(scores - highest, where=among, out=np.zeros_like(scores))
    shares: Array = odds / (odds.sum() + (np.exp(-highest) if with_none else 0))
    return shares


def gradient(rows: Rows) -> Callable[[Array], Array]:
    """Of the negative logarithm of the probability of all right spans together."""
    fields = [right_spans(rows, field) for field in FIELDS]

    def at(scores: Array) -> Array:
        result = np.zeros_like(scores)
        ends = (np.arange(len(scores))[:, None] + np.arange(LONGEST_SPAN)).ravel()
        for number, spans in enumerate(fields):
            if spans is not None:
                own = span_scores(scores[:, 3 * number : 3 * number + 3])
                excess = softmax(own, spans[0], True) - (softmax(own, spans[1], False) if spans[1].any() else 0)
                first, last = excess.sum(axis=1), np.bincount(ends, excess.ravel())[: len(scores)]
                result[:, 3 * number : 3 * number + 3] = np.stack([first, last, np.cumsum(first - last) + last], axis=1)
        return result

    return at
