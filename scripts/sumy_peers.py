"""sumy's summarisers as peers: with stems and stop words, a tokeniser that needs no download, and a budget."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from corpora import Record, read_lines, write_lines
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer, null_stemmer
from sumy.nlp.tokenizers import Tokenizer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

SUMMARISERS = {"LexRank": LexRankSummarizer, "TextRank": TextRankSummarizer, "LSA": LsaSummarizer}
LANGUAGES = {
    "en": "english",
    "fr": "french",
    "de": "german",
    "ar": "arabic",
    "cs": "czech",
    "es": "spanish",
    "hi": "hindi",
    "ja": "japanese",
    "pt": "portuguese",
    "ru": "russian",
    "zh": "chinese",
}
UNSPACED = ["ja", "zh"]
COSTS: dict[str, Callable[[str], int]] = {
    "words": lambda text: len(text.split()),
    "chars": lambda text: len(text) + 1,
    "sentences": lambda _: 1,
}


class Tokeniser:
    @staticmethod
    def to_sentences(text: str) -> list[str]:
        parts = re.split(r"(?<=[.!?])\s+(?=[^a-z])|(?<=[\u3002\uff01\uff1f\u0964\u061f])|\n", text)
        return [part.strip() for part in parts if part.strip()]

    @staticmethod
    def to_words(sentence: str) -> tuple[str, ...]:
        # Python takes the vowel signs of Hindi for no part of a word.
        return tuple(re.findall(r"[\w\u0900-\u0963]+", sentence))


@cache
def summariser(name: str, language: str) -> Any:
    """With as much as sumy has for the language."""
    made = SUMMARISERS[name](null_stemmer)
    with suppress(LookupError):
        made = SUMMARISERS[name](Stemmer(LANGUAGES[language]))
    with suppress(LookupError):
        made.stop_words = get_stop_words(LANGUAGES[language])
    return made


@cache
def tokeniser(language: str) -> Any:
    return Tokenizer(LANGUAGES[language]) if language in UNSPACED else Tokeniser


def summarise(name: str, topic: Record, budget: int, unit: str = "words") -> str:
    """Takes sentences by falling rank, passing over those that do not fit."""

    def within_budget(ranked: list[Any]) -> list[Any]:
        chosen, room = [], budget
        for rated in ranked:
            if (length := COSTS[unit](str(rated.sentence))) <= room:
                chosen.append(rated)
                room -= length
        return chosen

    paragraphs = [
        Paragraph([Sentence(text, tokeniser(topic["language"])) for text in Tokeniser.to_sentences(document)])
        for document in topic["documents"]
    ]
    return "\n".join(map(str, summariser(name, topic["language"])(ObjectDocumentModel(paragraphs), within_budget)))


def summarise_corpus(name: str, corpus: Path, budget: int, output: Path, unit: str = "words") -> Path:
    """Writes the summaries as `covsum experiment` reads them. They are slow, so a finished file is kept."""
    if not output.exists():
        write_lines(
            output,
            [{"id": topic["id"], "summary": summarise(name, topic, budget, unit)} for topic in read_lines(corpus)],
        )
    return output
