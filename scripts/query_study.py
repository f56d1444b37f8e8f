"""Scores answers to queries beside stemmed BM25, on the corpora that have a query for each record.

    python scripts/query_study.py --out results/queries [--embeddings MODEL] [--corpus NAME ...]

Needs PyStemmer. QMSum, Qasper and SQuALITY are scored by ROUGE-2 recall, and XQuAD by the share of answers kept.
"""

import argparse
import csv
import json
import math
import re
import subprocess
from collections import Counter
from functools import cache
from pathlib import Path

import Stemmer
from corpora import BINARY, SHARED, Record, corpus_path, read_lines, toml_table, write_lines

BUDGETS = {"xquad_en": 60, "qmsum": 100, "qasper": 100, "squality": 200, "xquad_de": 60, "xquad_es": 60, "xquad_zh": 60}
JOINED_ARTICLES = 12
K1, B = 1.2, 0.75
ENGLISH_STOP_WORDS = """a about an and are as at be been but by can did do does for from had has have he her his how i
    if in into is it its no not of on or s she such that the their then there these they this to was we were what when
    where which who why will with you"""
STOP_WORDS = frozenset(ENGLISH_STOP_WORDS.split())


def with_joined_articles(topics: list[Record]) -> list[Record]:
    """XQuAD's articles are short, so each question gets twelve, its own among them."""
    articles = list(dict.fromkeys(topic["documents"][0] for topic in topics))
    for topic in topics:
        first = articles.index(topic["documents"][0]) // JOINED_ARTICLES * JOINED_ARTICLES
        topic["documents"] = ["\n\n".join(articles[first : first + JOINED_ARTICLES])]
    return topics


@cache
def sentences_of(binary: Path, language: str, *documents: str) -> list[tuple[str, int]]:
    """covsum's own, each with its words, so that only the choice differs."""
    command: list[str | Path] = [binary, "batch", "-", "--preset=frequency", "--selector=lead", "--explain"]
    record = json.dumps({"documents": documents, "language": language})
    explained = json.loads(subprocess.check_output(command, input=record, text=True))
    return [(" ".join(each["text"].split()), each["cost"]) for each in explained["candidates"]]


@cache
def terms(text: str, language: str, drops_stop_words: bool) -> list[str]:
    if language == "zh":
        return [text[at : at + 2] for at in range(len(text) - 1)]
    words = [word for word in re.findall(r"\w+", text.lower()) if not (drops_stop_words and word in STOP_WORDS)]
    return list(Stemmer.Stemmer(language).stemWords(words))


def bm25(topic: Record, sentences: list[tuple[str, int]], budget: int, drops_stop_words: bool) -> str:
    """The sentences by falling score, passing over any that does not fit."""
    counts = [Counter(terms(text, topic["language"], drops_stop_words)) for text, _ in sentences]
    mean_length = sum(own.total() for own in counts) / len(counts)
    scores = [0.0] * len(counts)
    for term in dict.fromkeys(terms(topic["query"], topic["language"], drops_stop_words)):
        holders = [index for index, own in enumerate(counts) if term in own]
        rarity = math.log(1 + (len(counts) - len(holders) + 0.5) / (len(holders) + 0.5))
        for index in holders:
            count, length = counts[index][term], counts[index].total()
            scores[index] += rarity * count / (count + K1 * (1 - B + B * length / mean_length))
    chosen = []
    for index in sorted(range(len(counts)), key=lambda index: -scores[index]):
        if sentences[index][1] <= budget:
            budget -= sentences[index][1]
            chosen.append(index)
    return "\n".join(sentences[index][0] for index in sorted(chosen))


def rouge_2(binary: Path, corpus: Path, budget: int, summaries: dict[str, Path]) -> dict[str, float]:
    config = ['metrics = ["rouge-2"]\n', toml_table("corpus", path=str(corpus), words=budget)]
    config += [toml_table("system", name=name, file=str(path)) for name, path in summaries.items()]
    (corpus.parent / "config.toml").write_text("\n".join(config))
    command: list[str | Path] = [binary, "experiment", corpus.parent / "config.toml", "--out", corpus.parent / "scores"]
    subprocess.run([*command, "--quiet"], check=True, stdout=subprocess.DEVNULL)
    with (corpus.parent / "scores" / "results.csv").open(encoding="utf-8") as rows:
        return {row["system"]: 100 * float(row["recall"]) for row in csv.DictReader(rows)}


def answers_kept(topics: list[Record], summaries: Path) -> float:
    pairs = zip(topics, read_lines(summaries), strict=True)
    kept = sum(any(answer in own["summary"] for answer in topic["answers"]) for topic, own in pairs)
    return 100 * kept / len(topics)


def study(name: str, data: Path, out: Path, binary: Path, models: list[str]) -> dict[str, float]:
    out.mkdir(parents=True, exist_ok=True)
    topics, budget = read_lines(corpus_path(data, f"queries/{name}")), BUDGETS[name]
    corpus = write_lines(out / "corpus.jsonl", with_joined_articles(topics) if name.startswith("xquad") else topics)
    summaries = {}
    for system, drops in {"BM25": True, "BM25 with stop words": False}.items():
        lines = [
            {
                "id": own["id"],
                "summary": bm25(own, sentences_of(binary, own["language"], *own["documents"]), budget, drops),
            }
            for own in topics
        ]
        summaries[system] = write_lines(out / f"{system}.jsonl", lines)
    for model in [None, *models]:
        system = Path(model).name if model else "covsum"
        summaries[system] = out / f"{system}.jsonl"
        command: list[str | Path] = [binary, "batch", corpus, "--query-column=query", f"--words={budget}"]
        summaries[system].write_bytes(subprocess.check_output(command + ([f"--embeddings={model}"] if model else [])))
    if name.startswith("xquad"):
        return {system: answers_kept(topics, path) for system, path in summaries.items()}
    return rouge_2(binary, corpus, budget, summaries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, help="the folder for each corpus's summaries")
    parser.add_argument("--data", type=Path, default=SHARED, help="the folder that holds corpora/")
    parser.add_argument("--binary", type=Path, default=BINARY)
    parser.add_argument("--embeddings", action="append", default=[], help="also score with this model (repeatable)")
    parser.add_argument("--corpus", nargs="+", choices=BUDGETS, default=list(BUDGETS))
    arguments = parser.parse_args()
    for name in arguments.corpus:
        scores = study(name, arguments.data, arguments.out.resolve() / name, arguments.binary, arguments.embeddings)
        print(f"{name}: " + ", ".join(f"{system} {score:.1f}" for system, score in scores.items()), flush=True)


if __name__ == "__main__":
    main()
