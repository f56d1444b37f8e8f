"""The parts of fit_judgments.py that need neither the binary nor public data."""

import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

from judgments import data, heading, linear
from judgments.labels import TRAITS, from_tags, targets
from judgments.rows import Rows

TAGGED = (
    "{H}JUDGMENT\n\n{A}Counsel says that the roof leaked. It leaked badly. "
    "{O main}The claim is dismissed.{D} I dissent."
)


def test_labels_stay_on_their_words_when_a_reader_drops_a_line_or_joins_two():
    _, labels = from_tags(TAGGED.replace("{H}JUDGMENT", "{H}A running head, page 1 of 9. JUDGMENT"))
    sentences = [
        "JUDGMENT Counsel says that the roof leaked.",
        "It leaked badly.",
        "The claim is dismissed.",
        "I dissent.",
    ]
    table, roles = targets(sentences, labels)
    assert roles == ["A", "A", "O", "D"]
    assert table[:3, TRAITS.index("main")].tolist() == [0, 0, 1]
    assert table[:, TRAITS.index("opening")].tolist() == [0, 0, 0, 1]
    assert np.isnan(table[3, TRAITS.index("outcome")])


def test_the_headings_gradient_is_that_of_its_loss():
    words = ["Supreme", "Court", "Oxley", "Mills", "v", "Brill", "Oxley", "Mills"]
    case = data.Case("a", "en", "a", heading={"first": "Oxley Mills", "court": None})
    rows = Rows(case, {"words": words, "dates": []}, np.array([]), np.array([]), np.array([]))
    scores = np.random.default_rng(0).normal(size=(len(words), 15))

    def loss(scores):
        shares = [
            heading.softmax(heading.span_scores(scores[:, at : at + 3]), heading.right_spans(rows, field)[0], True)
            for at, field in [(0, "first"), (6, "court")]
        ]
        return -np.log(shares[0][2, 1] + shares[0][6, 1]) - np.log(1 - shares[1].sum())

    steps = 1e-6 * np.eye(scores.size).reshape(-1, *scores.shape)
    numeric = [(loss(scores + step) - loss(scores - step)) / 2e-6 for step in steps]
    assert np.allclose(heading.gradient(rows)(scores).ravel(), numeric, atol=1e-4)


def test_weights_are_written_as_the_rust_test_reads_them(tmp_path):
    linear.write(tmp_path / "a.bin", np.array([5, 7, 9]), np.array([[1, -0.5], [0, 0], [2, 0]]))
    assert list((tmp_path / "a.bin").read_bytes()) == [5, 0, 0, 0, 9, 0, 0, 0, 0, 8, 0, 252, 0, 16, 0, 0]


def test_the_model_written_texts_are_well_formed_and_the_weights_are_small():
    cases = list(data.written_cases())
    assert len({case.name for case in cases}) == len(cases) > 400
    assert all(case.labels.points["subject"] for case in cases if case.kind == "judgment")
    assert sum(path.stat().st_size for path in (data.ROOT / "src/outline/model").glob("*.bin")) <= 4_000_000
