"""Fits the default preset's constants, and scores it on topics that were left out of the fit.

The general constants are fitted without the corpus that they are scored on. A kind's own constants have one corpus
to learn from, so its topics are cut into folds, and each fold is scored with constants from the others.

    cargo build --release --features fitting
    python scripts/fit_default.py --out results/default [--ablate] [--peers] [--write]

Needs numpy, and sumy for --peers.
"""

import argparse
import csv
import json
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from corpora import BINARY, BUDGETS, KIND_BUDGETS, ROOT, SHARED, corpus_path, read_lines, toml_table, write_lines
from numpy.typing import NDArray

Array = NDArray[np.float64]

METRICS = ["rouge-2", "rouge-1-content"]
ALL_BUDGETS = BUDGETS | KIND_BUDGETS
# The corpus that each kind's own constants are fitted on. On judgments, the general constants do as well.
KIND_CORPORA = {"paper": "scisumm", "legislation": "billsum", "news": "news_writers"}
# A sentence's prominence means something else in each kind, so the general constants do without it.
ONLY_FOR_KINDS = ["prominence"]
FOLDS = 5
PENALTY = 1e-4
# These two are chosen, not fitted. The ablation shows what moving them does.
WORD_WORTH = 0.7
CONCEPTS_PER_WORD = 8

SIGNALS = {
    "counts of an n-gram's words": ["rarer-word", "commoner-word"],
    "position": ["first"],
    "spread over documents": ["documents", "document-share", "topic-documents"],
    "names and numbers": ["name", "number"],
    "cues of conclusions, and endings": ["conclusion", "ending"],
}


@dataclass
class Sample:
    """The concepts of one corpus. Each topic weighs the same."""

    is_word: NDArray[np.bool_]
    count: Array
    shares: Array
    features: Array
    weight: Array
    fold: NDArray[np.int64]
    kind: NDArray[np.str_]

    def only(self, rows: NDArray[np.bool_]) -> "Sample":
        return Sample(*(column[rows] for column in vars(self).values()))


def family(corpus: str) -> str:
    """The two MultiLing corpora are translations of each other, so they are left out together."""
    return corpus.removesuffix("_en").removesuffix("_fr")


def load(binary: Path, data: Path, corpus: str) -> tuple[list[str], Sample]:
    command = [str(binary), "training-rows", str(corpus_path(data, corpus)), str(ALL_BUDGETS[corpus])]
    random = np.random.default_rng(0)
    names: list[str] = []
    parts, kinds = [], []
    for line in subprocess.run(command, check=True, capture_output=True).stdout.splitlines():
        topic = json.loads(line)
        names, rows = topic["features"], np.array(topic["rows"])
        # Most concepts are rare and in no summary. A sample of those stands for them all.
        chance = np.where((rows[:, 1] > 4) | (rows[:, 2] > 0), 1.0, min(1.0, 300 / len(rows)))
        kept = random.random(len(rows)) < chance
        parts.append(np.column_stack([rows, 1 / chance / rows[:, 2].sum()])[kept])
        kinds.append(topic["kind"] or "")
    rows, sizes = np.concatenate(parts), [len(part) for part in parts]
    folds, weights = np.repeat(np.arange(len(parts)) % FOLDS, sizes), rows[:, -1] / len(parts)
    return names, Sample(
        rows[:, 0] > 0, rows[:, 1], rows[:, 2:5], rows[:, 5:-1], weights, folds, np.repeat(kinds, sizes)
    )


def logistic(features: Array, shares: Array, weight: Array) -> Array:
    """Penalised logistic regression on fractional outcomes, by Newton's method."""
    weight = weight / weight.sum()
    penalty = PENALTY * np.diag([0.0] + [1.0] * (features.shape[1] - 1))
    model = np.zeros(features.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-features @ model))
        slope = features.T @ (weight * (chance - shares)) + penalty @ model
        curvature = (features.T * (weight * chance * (1 - chance))) @ features + penalty
        step = np.linalg.solve(curvature, slope)
        model -= step
        if np.abs(step).max() < 1e-3:
            break
    return model


def fit(samples: Sequence[Sample], names: list[str], dropped: Sequence[str] = ()) -> dict[str, object]:
    """The general constants."""
    chosen = {"features": names, "word_worth": WORD_WORTH, "concepts_per_word": CONCEPTS_PER_WORD}
    return chosen | fit_models(samples, np.array([name not in [*dropped, *ONLY_FOR_KINDS] for name in names]))


def fit_kinds(samples: dict[str, Sample], names: list[str], left_out: int | None = None) -> dict[str, object]:
    own = {kind: samples[corpus] for kind, corpus in KIND_CORPORA.items()}
    kept = {kind: sample.only((sample.kind == kind) & (sample.fold != left_out)) for kind, sample in own.items()}
    return {"kinds": {kind: fit_models([sample], np.full(len(names), True)) for kind, sample in kept.items()}}


def fit_models(samples: Sequence[Sample], used: NDArray[np.bool_]) -> dict[str, object]:
    constants: dict[str, object] = {}
    for kind, is_word in [("word", True), ("ngram", False)]:
        models = []
        for level in range(3):
            parts = [(s, (s.is_word == is_word) & (s.count > level)) for s in samples]
            features = np.concatenate([s.features[rows] for s, rows in parts]) * used
            shares = np.concatenate([s.shares[rows, level] for s, rows in parts])
            weight = np.concatenate([s.weight[rows] for s, rows in parts])
            models.append([round(float(value), 3) for value in logistic(features, shares, weight)])
        constants[kind] = models
    return constants


def general_samples(samples: dict[str, Sample], left_out: str = "") -> list[Sample]:
    return [samples[corpus] for corpus in BUDGETS if family(corpus) != family(left_out)]


def held_out_summaries(binary: Path, path: Path, out: Path, constants: list[dict[str, object]]) -> Path:
    """Each fold's topics, summarised with the constants at its place in the list."""
    topics, summaries = read_lines(path), []
    for fold, own in enumerate(constants):
        (out / "fold.json").write_text(json.dumps(own))
        command: list[str | Path] = [binary, "batch", write_lines(out / "fold.jsonl", topics[fold::FOLDS])]
        command += ["--words", str(ALL_BUDGETS[path.stem]), "--constants", out / "fold.json"]
        summaries += subprocess.run(command, check=True, capture_output=True).stdout.splitlines()
    return write_lines(out / "default.jsonl", map(json.loads, summaries))


def ablated_systems(out: Path, others: list[Sample], names: list[str]) -> list[str]:
    """The general constants alone, at a tenth of the effort."""
    full = fit(others, names)
    variants = {"without the kinds' own weights": full}
    variants |= {f"without {signal}": fit(others, names, dropped) for signal, dropped in SIGNALS.items()}
    never = [-99.0] + [0.0] * (len(names) - 1)
    once = {kind: [models[0], never, never] for kind in ["word", "ngram"] if isinstance(models := full[kind], list)}
    variants["without second and third mentions"] = full | once
    variants |= {f"single words multiplied by {worth}": full | {"word_worth": worth} for worth in [0, 0.3, 1.0]}
    variants |= {f"keeping {kept} concepts a word": full | {"concepts_per_word": kept} for kept in [2, 1000]}
    systems = []
    for index, (name, constants) in enumerate(variants.items()):
        path = out / f"constants-{index}.json"
        path.write_text(json.dumps(constants))
        systems.append(toml_table("system", name=name, constants=str(path), effort=0.1))
    common = {"constants": str(out / "constants-0.json"), "effort": 0.1}
    for rule in ["dangling", "repeat", "fragment", "minor"]:
        systems.append(toml_table("system", name=f"without the {rule} rule", without=rule, **common))
    return [*systems, toml_table("system", name="without outlines", kind="text", **common)]


def print_tables(out: Path, corpora: list[str]) -> None:
    recall: dict[tuple[str, str], dict[str, float]] = {}
    for corpus in corpora:
        with (out / corpus / "results.csv").open(encoding="utf-8") as rows:
            for row in csv.DictReader(rows):
                recall.setdefault((row["metric"], row["system"]), {})[corpus] = 100 * float(row["recall"])
    for metric in METRICS:
        print(f"\n| {metric} | {' | '.join(corpora)} | Mean gain |\n{'|---' * (len(corpora) + 2)}|")
        for (own_metric, system), scores in recall.items():
            if own_metric == metric:
                gain = np.mean([score / recall[metric, "paper"][corpus] - 1 for corpus, score in scores.items()])
                print(f"| {system} | {' | '.join(f'{score:.1f}' for score in scores.values())} | {gain:+.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, help="the folder for each corpus's experiment")
    parser.add_argument("--data", type=Path, default=SHARED, help="the folder that holds corpora/")
    parser.add_argument("--binary", type=Path, default=BINARY)
    parser.add_argument("--ablate", action="store_true", help="also score the default without each signal")
    parser.add_argument("--peers", action="store_true", help="also score sumy's LexRank, TextRank and LSA")
    parser.add_argument("--write", action="store_true", help="fit on all corpora, and write the product's constants")
    arguments = parser.parse_args()

    loaded = {corpus: load(arguments.binary, arguments.data, corpus) for corpus in ALL_BUDGETS}
    names, samples = loaded["rpm2"][0], {corpus: sample for corpus, (_, sample) in loaded.items()}
    if arguments.write:
        constants = fit(general_samples(samples), names) | fit_kinds(samples, names)
        # One model a line.
        text = re.sub(r"\[[^\[\]]*\]", lambda row: json.dumps(json.loads(row[0])), json.dumps(constants, indent=2))
        (ROOT / "src/concept/constants.json").write_text(text + "\n")
    kinds_by_fold = [fit_kinds(samples, names, fold) for fold in range(FOLDS)]
    for corpus, words in ALL_BUDGETS.items():
        out, path = arguments.out.resolve() / corpus, corpus_path(arguments.data.resolve(), corpus)
        out.mkdir(parents=True, exist_ok=True)
        config = [f'metrics = {json.dumps(METRICS)}\nbaseline = "paper"\n']
        config.append(toml_table("corpus", path=str(path), words=words))
        config += [toml_table("system", name=name) for name in ["lead", "paper"]]
        others = general_samples(samples, left_out=corpus)
        general = fit(others, names)
        summaries = held_out_summaries(arguments.binary, path, out, [general | kinds for kinds in kinds_by_fold])
        config.append(toml_table("system", name="default", file=str(summaries)))
        config += ablated_systems(out, others, names) if arguments.ablate else []
        if arguments.peers:
            import sumy_peers

            for name in sumy_peers.SUMMARISERS:
                summaries = sumy_peers.summarise_corpus(name, path, words, out / f"{name}.jsonl")
                config.append(toml_table("system", name=f"sumy {name}", file=str(summaries)))
        (out / "config.toml").write_text("\n".join(config))
        command = [str(arguments.binary), "experiment", str(out / "config.toml"), "--out", str(out), "--quiet"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    for corpora in [BUDGETS, KIND_BUDGETS]:
        print_tables(arguments.out, list(corpora))


if __name__ == "__main__":
    main()
