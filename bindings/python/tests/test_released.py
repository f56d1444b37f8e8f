"""The Python names that the docs of 77bee4a show, used as a program written against that release uses them."""

import inspect
from pathlib import Path

import pytest

import covsum

STORED = Path(__file__).resolve().parents[3] / "tests/fixtures/stored/v1"
TEXT = "The river flooded the old town on Monday night. Shops in the old town stayed shut all week. A baker lost a van."
PROBLEM = {"budget": 2, "weights": [1, 5], "sentences": [{"cost": 2, "concepts": [1]}]}

SEARCH_KEYWORDS = [
    {"selector": "ilp", "solver": "auto", "no_reduce": True, "effort": 1.5, "gap": 0.1},
    {"selector": "greedy", "solver": "branch", "time_limit": 9.5, "cost_exponent": 0.5},
    {"selector": "lead", "no_limit": True},
]
SUMMARY_KEYWORDS = [
    *({budget: 60} for budget in ["words", "bytes", "chars", "sentences", "percent", "tokens"]),
    {"tokens": 60, "tokeniser": "cl100k_base", "language": "en", "one_per_line": True, "explain": True},
    {
        "query": "river",
        "known": STORED / "settings.toml",
        "known_text": "Rain.",
        "include": "river",
        "exclude": ["van"],
    },
    {"min_per_document": 1, "max_per_document": 2, "alternatives": 1, "stop_list": ["the"], "without": ["repeat"]},
    {"preset": "paper", "ngram": 1, "weighting": "documents", "opening_bonus": True, "min_weight": 1, "min_words": 2},
    {"stop_words": STORED / "settings.toml", "drop_stop_ngrams": True, "no_fill": True, "cite": True, "threads": 1},
    {"encoding": "latin1", "read_as": "text", "max_megabytes": 1, "max_nesting": 9},
    {"model": STORED / "model.json"},
    {"config": STORED / "settings.toml"},
]
ROUGE_KEYWORDS = [
    {"ngrams": 1, "stem": True, "remove_stop_words": True, "no_lcs": True, "no_wordnet_exceptions": True},
    {"weighted_lcs": 1.2, "skip": 4, "skip_unigrams": True, "skip_both": True, "words": 50, "formula": "A"},
    {"bytes": 500, "alpha": 0.4, "resamples": 9, "confidence": 90},
    {"language": "fr", "unicode": True, "formula": "B"},
]


def assert_types(value, **types):
    assert {name: type(getattr(value, name)) for name in types} == types


def assert_begins_with(function, *names):
    assert tuple(inspect.signature(function).parameters)[: len(names)] == names


@pytest.mark.parametrize("name", ["SettingError", "NoSentencesError"])
def test_the_errors(name):
    assert issubclass(getattr(covsum, name), covsum.CovsumError)


@pytest.mark.parametrize("keywords", SEARCH_KEYWORDS + SUMMARY_KEYWORDS, ids=",".join)
def test_the_keywords_of_summarise(keywords):
    summary = covsum.summarise(documents=TEXT, **keywords)
    assert summary.text and covsum.summarise_many(topics=[TEXT], errors="raise", **keywords) == [summary]


def test_a_summary():
    summary = covsum.summarise(TEXT, words=10, explain=True, alternatives=1)
    assert_types(summary, text=str, objective=int, bound=int, status=str, language=str, signature=str)
    assert_types(summary, size=dict, warnings=list, sentences=list, candidates=list, alternatives=list)
    assert_types(summary.sentences[0], document=int, start=int, end=int, text=str, place=str)
    assert_types(summary.candidates[0], selected=bool, reason=str)
    assert summary.to_dict()["summary"] == str(summary) and list(summary.documents) == [TEXT]


@pytest.mark.parametrize("keywords", ROUGE_KEYWORDS, ids=",".join)
def test_rouge(keywords):
    scores = covsum.rouge(summary=TEXT, references=[TEXT], **keywords)
    assert scores and covsum.rouge_corpus(summaries=[TEXT], references=[[TEXT]], threads=1, **keywords)
    for score in scores.values():
        assert_types(score, r=float, p=float, f=float)


@pytest.mark.parametrize("keywords", SEARCH_KEYWORDS, ids=",".join)
def test_solve(keywords):
    selection = covsum.solve(problem=PROBLEM, **keywords)
    assert_types(selection, selected=list, objective=int, status=str)
    assert selection.bound in (5, None)


def test_the_order_of_arguments():
    assert_begins_with(covsum.rouge, "summary", "references")
    assert_begins_with(covsum.rouge_corpus, "summaries", "references")
    pytest.importorskip("pyspark")
    from covsum import spark

    assert_begins_with(spark.with_summary, "frame", "column", "output")
    assert_begins_with(spark.summarise_groups, "frame", "by", "column", "order_by", "output")
