"""sumy's summarisers as peers: with stems and stop words, a tokeniser that needs no download, and a word budget."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from corpora import Record, read_lines, write_lines
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer
from sumy.utils import get_stop_words

SUMMARISERS = {"LexRank": LexRankSummarizer, "TextRank": TextRankSummarizer, "LSA": LsaSummarizer}
LANGUAGES = {"en": "english", "fr": "french", "de": "german"}


class Tokeniser:
    @staticmethod
    def to_sentences(text: str) -> list[str]:
        return [part.strip() for part in re.split(r"(?<=[.!?])\s+(?=[^a-z])|\n", text) if part.strip()]

    @staticmethod
    def to_words(sentence: str) -> tuple[str, ...]:
        return tuple(re.findall(r"\w+", sentence))


@cache
def summariser(name: str, language: str) -> Any:
    made = SUMMARISERS[name](Stemmer(LANGUAGES[language]))
    made.stop_words = get_stop_words(LANGUAGES[language])
    return made


def summarise(name: str, topic: Record, words: int) -> str:
    """Takes sentences by falling rank, passing over those that do not fit."""

    def within_budget(ranked: list[Any]) -> list[Any]:
        chosen, room = [], words
        for rated in ranked:
            if (length := len(str(rated.sentence).split())) <= room:
                chosen.append(rated)
                room -= length
        return chosen

    paragraphs = [
        Paragraph([Sentence(text, Tokeniser) for text in Tokeniser.to_sentences(document)])
        for document in topic["documents"]
    ]
    return "\n".join(map(str, summariser(name, topic["language"])(ObjectDocumentModel(paragraphs), within_budget)))


def summarise_corpus(name: str, corpus: Path, words: int, output: Path) -> Path:
    """Writes the summaries as `covsum experiment` reads them. They are slow, so a finished file is kept."""
    if not output.exists():
        write_lines(
            output, [{"id": topic["id"], "summary": summarise(name, topic, words)} for topic in read_lines(corpus)]
        )
    return output
