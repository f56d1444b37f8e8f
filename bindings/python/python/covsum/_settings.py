"""Keywords: their types, and their passage into Rust."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from ._errors import SettingError

Path = str | os.PathLike[str]
Topic = Path | Iterable[Path]
Texts = str | Sequence[str]
Scorer = Callable[[list[str]], Iterable[float]]
"""Gets a topic's sentences, or its concepts, and gives a number for each."""
Kind = Literal[
    "auto",
    "text",
    "news",
    "judgment",
    "paper",
    "report",
    "contract",
    "legislation",
    "transcript",
    "email",
    "encyclopaedia",
]


class Search(TypedDict, total=False):
    """The flags of `covsum solve`, with underscores."""

    selector: Literal["ilp", "greedy", "lead"]
    solver: Literal["auto", "branch"]
    no_reduce: bool
    effort: float
    time_limit: float
    no_limit: bool
    gap: float
    cost_exponent: float


class Settings(Search, total=False):
    """The flags of `covsum summarise`, with underscores."""

    words: int
    bytes: int
    chars: int
    sentences: int
    percent: float
    tokens: int
    tokeniser: Literal["o200k_base", "cl100k_base"]
    query: str
    embeddings: Path
    known: Path | Sequence[Path]
    known_text: Texts
    include: Texts
    exclude: Texts
    keep: Sequence[int]
    ban: Sequence[int]
    min_per_document: int
    max_per_document: int
    alternatives: int
    language: str
    kind: Kind
    one_per_line: bool
    stop_words: Path
    stop_list: Texts
    preset: Literal["default", "paper", "frequency"]
    ngram: int
    weighting: Literal["likelihood", "documents", "occurrences"]
    opening_bonus: bool
    drop_stop_ngrams: bool
    min_weight: int
    min_words: int
    without: Texts
    no_fill: bool
    model: Path
    shorten: bool
    scores: Path | Iterable[Any] | Scorer
    score_share: float
    concept_weights: Path | Mapping[str, float] | Scorer
    weight_share: float
    explain: bool
    encoding: str
    read_as: str
    whole_page: bool
    max_megabytes: int
    max_nesting: int
    config: Path
    cite: bool
    threads: int


class RougeOptions(TypedDict, total=False):
    """The long flags of `covsum rouge`, with underscores."""

    ngrams: int
    stem: bool
    remove_stop_words: bool
    no_lcs: bool
    weighted_lcs: float
    skip: int
    skip_unigrams: bool
    skip_both: bool
    words: int
    bytes: int
    formula: Literal["A", "B", "average", "best"]
    alpha: float
    counting: Literal["items", "tokens"]
    resamples: int
    confidence: float
    language: str
    unicode: bool
    word_tokens: bool
    no_wordnet_exceptions: bool


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, set | frozenset):
        return sorted(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"covsum cannot take a {type(value).__name__} as a setting")


def as_json(keywords: Mapping[str, object]) -> str:
    """`None` leaves a setting at its default."""
    try:
        return json.dumps(
            {key: value for key, value in keywords.items() if value is not None}, default=_plain, allow_nan=False
        )
    except ValueError as error:
        raise SettingError(str(error)) from None


def documents_of(topic: object) -> list[Any]:
    is_one = isinstance(topic, bytes | str | Mapping) or not isinstance(topic, Iterable)
    documents = list(topic) if isinstance(topic, Iterable) and not is_one else [topic]
    for document in documents:
        if not isinstance(document, str | os.PathLike):
            raise TypeError(f"a document must be a str or a pathlib.Path, not {type(document).__name__}")
    return documents


def thread_count(threads: object) -> int:
    """0 stands for all cores."""
    if threads is None:
        return 0
    if not isinstance(threads, int) or not 1 <= threads <= 1024:
        raise SettingError(f"threads is {threads!r}, but must be from 1 to 1024")
    return threads
