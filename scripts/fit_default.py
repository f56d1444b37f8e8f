"""Fits the default preset's constants, and scores it with each corpus left out of the fit.

    cargo build --release --features fitting
    python scripts/fit_default.py --out results/default [--ablate] [--peers] [--write]

Needs numpy, and sumy for --peers.
"""

import argparse
import csv
import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from corpora import BINARY, BUDGETS, ROOT, SHARED, corpus_path, toml_table
from numpy.typing import NDArray

Array = NDArray[np.float64]

METRICS = ["rouge-2", "rouge-1-content"]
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


def family(corpus: str) -> str:
    """The two MultiLing corpora are translations of each other, so they are left out together."""
    return corpus.removesuffix("_en").removesuffix("_fr")


def load(binary: Path, data: Path, corpus: str) -> tuple[list[str], Sample]:
    command = [str(binary), "training-rows", str(corpus_path(data, corpus)), str(BUDGETS[corpus])]
    random = np.random.default_rng(0)
    names: list[str] = []
    parts = []
    for line in subprocess.run(command, check=True, capture_output=True).stdout.splitlines():
        topic = json.loads(line)
        names, rows = topic["features"], np.array(topic["rows"])
        # Most concepts are rare and in no summary. A sample of those stands for them all.
        chance = np.where((rows[:, 1] > 4) | (rows[:, 2] > 0), 1.0, min(1.0, 300 / len(rows)))
        kept = random.random(len(rows)) < chance
        parts.append(np.column_stack([rows, 1 / chance / rows[:, 2].sum()])[kept])
    rows = np.concatenate(parts)
    return names, Sample(rows[:, 0] > 0, rows[:, 1], rows[:, 2:5], rows[:, 5:-1], rows[:, -1] / len(parts))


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
    used = np.array([name not in dropped for name in names])
    constants: dict[str, object] = {"features": names, "word_worth": WORD_WORTH, "concepts_per_word": CONCEPTS_PER_WORD}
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


def held_out_systems(out: Path, samples: dict[str, Sample], names: list[str], corpus: str, ablate: bool) -> list[str]:
    others = [sample for other, sample in samples.items() if family(other) != family(corpus)]
    full = fit(others, names)
    variants = {"default": full}
    if ablate:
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
        systems.append(toml_table("system", name=name, constants=str(path), effort=0.1 if index else 1))
    if ablate:
        common = {"constants": str(out / "constants-0.json"), "effort": 0.1}
        systems.append(toml_table("system", name="default at the ablation's effort", **common))
        for rule in ["dangling", "repeat", "fragment"]:
            systems.append(toml_table("system", name=f"without the {rule} rule", without=rule, **common))
    return systems


def print_tables(out: Path) -> None:
    recall: dict[tuple[str, str], dict[str, float]] = {}
    for corpus in BUDGETS:
        with (out / corpus / "results.csv").open(encoding="utf-8") as rows:
            for row in csv.DictReader(rows):
                recall.setdefault((row["metric"], row["system"]), {})[corpus] = 100 * float(row["recall"])
    for metric in METRICS:
        print(f"\n| {metric} | {' | '.join(BUDGETS)} | Mean gain |\n{'|---' * (len(BUDGETS) + 2)}|")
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

    loaded = {corpus: load(arguments.binary, arguments.data, corpus) for corpus in BUDGETS}
    names, samples = loaded["rpm2"][0], {corpus: sample for corpus, (_, sample) in loaded.items()}
    if arguments.write:
        fields = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in fit([*samples.values()], names).items())
        (ROOT / "src/concept/constants.json").write_text(
            "{\n" + ",\n".join(fields).replace("], [", "],\n    [") + "\n}\n"
        )
    for corpus, words in BUDGETS.items():
        out, path = arguments.out.resolve() / corpus, corpus_path(arguments.data.resolve(), corpus)
        out.mkdir(parents=True, exist_ok=True)
        config = [f'metrics = {json.dumps(METRICS)}\nbaseline = "paper"\n']
        config.append(toml_table("corpus", path=str(path), words=words))
        config += [toml_table("system", name=name) for name in ["lead", "paper"]]
        config += held_out_systems(out, samples, names, corpus, arguments.ablate)
        if arguments.peers:
            import sumy_peers

            for name in sumy_peers.SUMMARISERS:
                summaries = sumy_peers.summarise_corpus(name, path, words, out / f"{name}.jsonl")
                config.append(toml_table("system", name=f"sumy {name}", file=str(summaries)))
        (out / "config.toml").write_text("\n".join(config))
        command = [str(arguments.binary), "experiment", str(out / "config.toml"), "--out", str(out), "--quiet"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    print_tables(arguments.out)


if __name__ == "__main__":
    main()
