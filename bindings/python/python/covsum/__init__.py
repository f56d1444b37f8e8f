"""Extractive summaries with a proof of optimal coverage, and an exact ROUGE."""

from ._errors import (
    CovsumError,
    FileError,
    InfeasibleError,
    InputError,
    NoSentencesError,
    NothingFitsError,
    SettingError,
    SolverError,
    TooLargeError,
    UnsupportedLanguageError,
)
from ._listing import ScoredSentence, concepts, sentences
from ._native import VERSION
from ._rouge import Average, CorpusScores, Score, Scores, rouge, rouge_corpus
from ._solve import Selection, solve
from ._summarise import summarise, summarise_many
from ._summary import Sentence, Summary
from ._trim import Passage, Trimmed, trim

__version__ = VERSION
summarize = summarise
summarize_many = summarise_many

__all__ = [
    "Average",
    "CorpusScores",
    "CovsumError",
    "FileError",
    "InfeasibleError",
    "InputError",
    "NoSentencesError",
    "NothingFitsError",
    "Passage",
    "Score",
    "ScoredSentence",
    "Scores",
    "Selection",
    "Sentence",
    "SettingError",
    "SolverError",
    "Summary",
    "TooLargeError",
    "Trimmed",
    "UnsupportedLanguageError",
    "concepts",
    "rouge",
    "rouge_corpus",
    "sentences",
    "solve",
    "summarise",
    "summarise_many",
    "summarize",
    "summarize_many",
    "trim",
]
