"""Fits each of the models: once on everything, and once without each fold."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import vstack

from . import heading, linear
from .data import CORPORA, FOLDS, SCHEMES, Case
from .labels import TRAITS, Array, letters, moved, precisions, targets
from .rows import FORMS, Rows, fetch, resaved

# A longer judgment's sentences each count for less.
USUAL_SENTENCES = 150
# Those of `documents` count for more, since they come from many courts, and each corpus from one.
DOCUMENTS_WEIGHT = 2

EXCERPT_WEIGHT = 0.1
RIDGE = 30
# The stored worth is this many times the precision, which is about its log-odds.
WORTH_SCALE = 4

# Batches, each with the names of the folds that leave it out.
Batches = list[tuple[linear.Batch, tuple[str, ...]]]


def folds_of(rows: Rows) -> tuple[str, ...]:
    return tuple(map(rows.case.fold, SCHEMES))


@dataclass
class Fitter:
    binary: Path
    # It gets a folder of weights for each fold, and `all`.
    out: Path
    # Each case as it was published, and then the labelled ones in re-saved forms.
    cases: list[Case]
    # The ways of leaving judgments out that will be scored.
    schemes: Sequence[str]

    def add_forms(self) -> None:
        labelled = [case for case in self.cases if case.labels or case.heading]
        for number, rows in enumerate(fetch(self.binary, "wording", labelled, self.out)):
            stream = letters("".join(rows.about["sentences"]))
            for field, span in rows.case.heading.items():
                if isinstance(span, list):
                    start = moved(stream, span[0], span[2])
                    rows.case.heading[field] = stream[start : start + span[1] - span[0]]
            heading.put_in_printed_order(rows.case, stream)
            # Text on one line differs most from the rest, so every judgment has that form.
            self.cases += [resaved(rows, form) for form in (FORMS[0], FORMS[1 + number % 2])]

    @staticmethod
    def fits(schemes: Sequence[str]) -> list[str]:
        return ["all", *(f"{scheme}-{fold}" for scheme in schemes for fold in range(FOLDS))]

    def fit(
        self,
        model: str,
        keys: NDArray[np.uint32],
        batches: Batches,
        fit: Callable[[list[linear.Batch]], Array],
        least: float = 0,
    ) -> None:
        # The context model learns from the wording model's scores under both schemes.
        names = self.fits(SCHEMES if model == "wording" else self.schemes)
        with ThreadPoolExecutor(2) as pool:
            kept = ([batch for batch, folds in batches if name not in folds] for name in names)
            for name, weights in zip(names, pool.map(fit, kept), strict=True):
                linear.write(self.out / name / f"{model}.bin", keys, weights, least)

    def judgments(self) -> list[Case]:
        return [case for case in self.cases if case.labels]

    def wording(self) -> None:
        documents = fetch(self.binary, "wording", self.judgments(), self.out)
        keys = linear.vocabulary(documents, 4, 55_000)
        fit = partial(linear.fit, shape=(len(keys), len(TRAITS)), epochs=3, rate=0.08, dropout=0.15)
        self.fit("wording", keys, sentence_batches(documents, keys), fit)

    def unfitted_rows(self, cases: list[Case], schemes: Sequence[str]) -> list[Rows]:
        """The context rows of each case, from a wording model that left it out by each of the schemes in turn."""
        folds = [case.fold(schemes[number % len(schemes)]) for number, case in enumerate(cases)]
        found = {
            fold: iter(fetch(self.binary, "context", list(compress(cases, map(fold.__eq__, folds))), self.out / fold))
            for fold in set(folds)
        }
        return [next(found[fold]) for fold in folds]

    def context(self) -> None:
        documents = self.unfitted_rows(self.judgments(), SCHEMES)
        keys = linear.vocabulary(documents, 4, 1000)
        fit = partial(linear.fit, shape=(len(keys), len(TRAITS)), epochs=4, rate=0.12, dropout=0)
        self.fit("context", keys, sentence_batches(documents, keys), fit)

    def worth(self) -> None:
        """A ridge regression for each language, on the differences between the sentences of one judgment."""
        cases = list(
            {case.name: case for case in reversed(self.cases) if case.reference and case.kind == "judgment"}.values()
        )
        parts = [fetch(self.binary, "wording", cases, self.out), self.unfitted_rows(cases, ["families"])]
        keys = np.union1d(*(linear.vocabulary(part, len(cases) // 4, 450) for part in parts))
        sums: dict[tuple[str, tuple[str, ...]], list[Array]] = {}
        for by_wording, by_context in zip(*parts, strict=True):
            matrix = (linear.matrix(by_wording, keys) + linear.matrix(by_context, keys)).toarray()
            matrix -= matrix.mean(axis=0)
            wanted = precisions(by_wording.about["sentences"], by_wording.case.reference or "")
            products = min(1, USUAL_SENTENCES / len(matrix)) * matrix.T @ np.column_stack([matrix, wanted])
            own = sums.setdefault((by_wording.case.language, folds_of(by_wording)), [np.zeros_like(products)])
            own[0] += products

        def solve(language: str, without: str) -> Array:
            total = np.sum([own for (of, folds), [own] in sums.items() if of == language and without not in folds], 0)
            weights: Array = np.linalg.solve(total[:, :-1] + RIDGE * np.eye(len(keys)), total[:, -1])
            return weights

        for name in self.fits(self.schemes):
            linear.write(
                self.out / name / "worth.bin",
                keys,
                WORTH_SCALE * np.column_stack([solve("en", name), solve("fr", name)]),
            )

    def heading(self) -> None:
        documents = fetch(self.binary, "heading", [case for case in self.cases if case.heading], self.out / "all")
        keys = linear.vocabulary(documents, 3, 25_000)
        batches = [(linear.batch(linear.matrix(r, keys), heading.gradient(r)), folds_of(r)) for r in documents]
        varied = [
            batch for batch, rows in zip(batches, documents, strict=True) if rows.case.name.split("/")[0] not in CORPORA
        ]
        batches += varied
        fit = partial(linear.fit, shape=(len(keys), 3 * len(heading.FIELDS)), epochs=5, rate=0.08, dropout=0.15)
        self.fit("heading", keys, batches, fit, least=0.02)

    def kind(self) -> None:
        # Short texts, and those that have lost their cover, are rare in the data and common in use.
        cases = [case for case in self.cases if case.kind != "cover"]
        whole = len(cases)
        for case in [case for case in cases if case.text and (case.kind != "judgment" or "\n" not in case.text)]:
            words = case.text.split()
            start = len(words) // 6
            close = words[max(start + 150, len(words) - 120) :]
            cases.append(replace(case, text=" ".join(words[start : start + 150] + close)))
        documents = fetch(self.binary, "kind", cases, self.out)
        keys = linear.vocabulary(documents, 5, 30_000)
        excerpts = {id(case) for case in cases[whole:]}
        imbalance = sum(case.kind == "judgment" for case in cases) / sum(case.kind != "judgment" for case in cases)

        def labelled(rows: Rows) -> tuple[Array, float]:
            is_judgment = rows.case.kind == "judgment"
            # The model-written texts of other kinds are those that look most like judgments.
            weight = 1 if is_judgment else imbalance * (4 if rows.case.name.startswith("written/") else 1)
            is_excerpt = is_judgment and id(rows.case) in excerpts
            return np.array([[is_judgment]], dtype=np.float32), weight * (EXCERPT_WEIGHT if is_excerpt else 1)

        fit = partial(linear.fit, shape=(len(keys), 1), epochs=12, rate=0.3, dropout=0.4)
        self.fit("kind", keys, logistic_batches(documents, keys, labelled, 8), fit, least=0.005)


def logistic_batches(
    documents: list[Rows], keys: NDArray[np.uint32], labelled: Callable[[Rows], tuple[Array, float]], size: int
) -> Batches:
    """`labelled` gives a document's targets, and the weight of each of its rows."""
    batches = []
    for folds, group in groupby(sorted(documents, key=folds_of), folds_of):
        own = list(group)
        tables = [labelled(rows) for rows in own]
        weights = np.concatenate([np.full(len(table), weight, np.float32) for table, weight in tables])
        matrix = vstack([linear.matrix(rows, keys) for rows in own], format="csr")
        wanted = np.concatenate([table for table, _ in tables])
        batches += [(batch, folds) for batch in linear.logistic_batches(matrix, wanted, weights, size)]
    return batches


def sentence_batches(documents: list[Rows], keys: NDArray[np.uint32]) -> Batches:
    return logistic_batches(documents, keys, sentence_targets, 512)


def sentence_targets(rows: Rows) -> tuple[Array, float]:
    assert rows.case.labels
    table, _ = targets(rows.about["sentences"], rows.case.labels)
    # The context model is asked only about what was not set apart.
    for start, end, _ in rows.about.get("others", []):
        table[start:end] = np.nan
    weight = DOCUMENTS_WEIGHT if rows.case.name.startswith("documents/") else 1
    return table, weight * min(1, (USUAL_SENTENCES / len(table)) ** 0.5)
