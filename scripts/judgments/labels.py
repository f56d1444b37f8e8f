"""Labels that stay on their words however a judgment is saved or split into sentences.

A place is a count of the letters and digits before it, so white space and punctuation move nothing.
"""

import re
import unicodedata
import zlib
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

# The outputs of the sentence models, in the order of `Trait` in src/outline/judgment/scores.rs.
ROLES = {
    "H": "formality",
    "Q": "question",
    "F": "facts",
    "B": "earlier-decision",
    "A": "argument",
    "L": "law",
    "T": "quotation",
    "R": "reasons",
    "O": "outcome",
}
POINTS = ["main", "subject", "below", "reason"]
TRAITS = [*ROLES.values(), *POINTS, "separate", "opening"]
# A dissent, a concurrence and an annex. `?` is a stretch that was not read.
SEPARATE = "DCN"
ANCHOR_LETTERS = 24


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).lower()))


def anchor(stream: str, place: int) -> int:
    """A checksum of the letters at a place, by which the place is found again."""
    return zlib.crc32(stream[place : place + ANCHOR_LETTERS].encode()) & 0xFFFFFF


def moved(stream: str, place: int, checksum: int) -> int:
    """The nearest place that has this anchor, or else the place itself."""
    nearby = (place + sign * step for step in range(2000) for sign in (1, -1))
    return next((near for near in nearby if near >= 0 and anchor(stream, near) == checksum), max(0, place))


@dataclass
class Labels:
    # Each run's first place, its anchor and its role.
    runs: list[tuple[int, int, str]] = field(default_factory=list)
    # For each point, the spans of its sentences, the best first.
    points: dict[str, list[tuple[int, int]]] = field(default_factory=dict)

    def moved_to(self, stream: str) -> "Labels":
        """The same labels on a text from which a reader has dropped something, such as a running head."""
        runs, shifts, shift = [], [], 0
        for place, checksum, role in self.runs:
            shift = moved(stream, place + shift, checksum) - place
            runs.append((place + shift, checksum, role))
            shifts.append(shift)
        starts = [place for place, _, _ in self.runs]

        def shifted(span: tuple[int, int]) -> tuple[int, int]:
            shift = shifts[bisect_right(starts, span[0]) - 1]
            return span[0] + shift, span[1] + shift

        return Labels(runs, {point: [shifted(span) for span in spans] for point, spans in self.points.items()})


def roles_of(labels: Labels, bounds: list[int]) -> list[str]:
    """Each sentence has the role of most of its letters. A heading that is run into it counts for little."""
    starts = [place for place, _, _ in labels.runs]
    roles = []
    for start, end in pairwise(bounds):
        shares: Counter[str] = Counter()
        for index in range(max(0, bisect_right(starts, start) - 1), bisect_right(starts, max(start, end - 1))):
            role, next_start = labels.runs[index][2], starts[index + 1] if index + 1 < len(starts) else end
            shares[role] += (min(end, next_start) - max(start, starts[index])) * {"H": 1, "O": 6}.get(role, 3)
        roles.append(max(shares, key=shares.__getitem__, default="?"))
    return roles


def word_pairs(text: str) -> Counter[tuple[str, str]]:
    """Words are cut to six letters, which stands in for stemming in both languages."""
    return Counter(pairwise(word[:6] for word in re.findall(r"\w+", text.lower())))


def precisions(sentences: list[str], reference: str) -> Array:
    """Each sentence's ROUGE-2 precision against an official summary."""
    wanted = word_pairs(reference)
    return np.array(
        [(pairs & wanted).total() / (pairs.total() + 1) for pairs in map(word_pairs, sentences)], np.float32
    )


def targets(sentences: list[str], labels: Labels) -> tuple[Array, list[str]]:
    """A row for each sentence and a column for each trait, with NaN where nothing is known; and the roles."""
    table = np.full((len(sentences), len(TRAITS)), np.nan, dtype=np.float32)
    column = TRAITS.index
    pieces = [letters(sentence) for sentence in sentences]
    bounds = [0, *accumulate(map(len, pieces))]
    labels = labels.moved_to("".join(pieces))
    roles = roles_of(labels, bounds)
    for index, (row, role) in enumerate(zip(table, roles, strict=True)):
        if role == "?":
            continue
        row[column("separate")] = role in SEPARATE
        before = roles[index - 1] if index else role
        # One separate opinion may follow another of its kind, and the labels do not show where.
        if before != "?" and (role != before or role not in SEPARATE):
            row[column("opening")] = role != before and (role in SEPARATE or before in SEPARATE)
        if role in ROLES:
            row[: len(ROLES) + len(POINTS)] = 0
            row[column(ROLES[role])] = 1
    for point, spans in labels.points.items():
        for start, end in spans:
            for index, (first, last) in enumerate(pairwise(bounds)):
                if 2 * (min(end, last) - max(start, first)) > end - start and roles[index] in ROLES:
                    table[index, column(point)] = 1
    return table, roles


def from_tags(tagged: str) -> tuple[str, Labels]:
    """Reads a model-written judgment, in which `{B below}` opens a run that is also one point's sentence."""
    pieces = re.split(r"\{([A-Z])([a-z ,]*)\}", tagged)
    text, labels = pieces[0], Labels(points={point: [] for point in POINTS})
    stream = letters("".join(pieces[::3]))
    for role, points, run in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        place = len(letters(text))
        labels.runs.append((place, anchor(stream, place), role))
        for point in re.findall(r"\w+", points):
            sentence = re.split(r"(?<=[a-zé)]{3}[.;])\s+(?=[A-ZÉ])|\n\n", run.strip())[0]
            labels.points[point].append((place, place + len(letters(sentence))))
        text += run
    return text, labels


def from_record(record: dict[str, Any]) -> Labels:
    return Labels([tuple(run) for run in record["runs"]], record["points"])
