import json
import math

import numpy as np
import pytest

import covsum

TEXT = "Six boats sank. The café fell down. Nobody was hurt."
PLAIN = {"preset": "frequency", "words": 6}
BEST = "Six boats sank.\nNobody was hurt."


def test_listed_offsets_index_the_string():
    listed = covsum.sentences(TEXT)
    assert [TEXT[own.start : own.end] for own in listed] == [own.text for own in listed]
    assert [own.id for own in listed] == [0, 1, 2]
    assert covsum.concepts("Cats nap. Cats nap well.", preset="frequency") == {"Cats nap": 2, "nap well": 1}


@pytest.mark.parametrize(
    "scores",
    [[5, 9, 6], (0.5, 0.9, 0.6), np.array([0.5, 0.9, 0.6], "float32"), lambda texts: [len(text) for text in texts]],
)
def test_scores_may_be_any_sequence_or_a_function(scores):
    assert covsum.summarise(TEXT, scores=scores, **PLAIN).text == BEST


def test_scores_and_weights_may_be_files(tmp_path):
    np.savetxt(tmp_path / "scores.txt", [0.5, 0.9, 0.6])
    (tmp_path / "weights.json").write_text(json.dumps({"boat": 2, "hurt": 2, "café": 3}))
    assert covsum.summarise(TEXT, scores=tmp_path / "scores.txt", **PLAIN).text == BEST
    assert covsum.summarise(TEXT, concept_weights=tmp_path / "weights.json", **PLAIN).text == BEST


@pytest.mark.parametrize("weights", [{"café": 1.5}, lambda concepts: ["café" in own for own in concepts]])
def test_weights_may_be_a_dict_or_a_function(weights):
    assert covsum.summarise(TEXT, concept_weights=weights, **PLAIN).text == "The café fell down."


def test_each_topic_has_its_own_scores_and_its_own_fault():
    results = covsum.summarise_many([TEXT] * 3, scores=[[5, 9, 6], [0, 1, 0], [1]], errors="return", **PLAIN)
    assert [results[0].text, results[1].text] == [BEST, "The café fell down."]
    assert isinstance(results[2], covsum.InputError)
    by_function = covsum.summarise_many(["", TEXT], scores=lambda texts: [5, 9, 6], errors="return", **PLAIN)
    assert isinstance(by_function[0], covsum.NoSentencesError) and by_function[1].text == BEST


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"scores": [1, math.nan, 1]}, covsum.InputError, r'sentence 1 \("The café fell down."\) has the score NaN'),
        ({"scores": [1, 1, None]}, covsum.InputError, "sentence 2"),
        ({"scores": []}, covsum.InputError, "0 scores for 3 sentences"),
        ({"scores": [1, [2, 3], 4]}, TypeError, "sentence 1"),
        ({"scores": len}, TypeError, "a number for each sentence"),
        ({"scores": {0: 1, 1: 1, 2: 1}}, TypeError, "in order"),
        ({"scores": lambda texts: 1 / 0}, ZeroDivisionError, "division"),
        ({"concept_weights": {"boat": -1}}, covsum.InputError, '"boat" is -1'),
        ({"concept_weights": [1, 2]}, TypeError, "a dict"),
        ({"concept_weights": lambda concepts: [1]}, covsum.InputError, "1 weights for"),
        ({"score_share": 0.5}, covsum.SettingError, "needs --scores"),
        ({"export": "programme.txt"}, covsum.SettingError, "ends in .lp"),
        ({"export": "no/such/folder.lp"}, covsum.FileError, "cannot write"),
    ],
)
def test_faults_are_named(settings, error, message):
    with pytest.raises(error, match=message):
        covsum.summarise(TEXT, **settings, **PLAIN)


def test_an_exported_programme_solves_to_the_same_value(tmp_path):
    summary = covsum.summarise(TEXT, scores=[5, 9, 6], export=tmp_path / "p.jsonl", **PLAIN)
    problem = json.loads((tmp_path / "p.jsonl").read_text(encoding="utf-8"))
    assert covsum.solve(problem).objective == summary.objective == 11
    assert covsum.solve(problem | {"pinned": [1]}).selected == [1]
    with pytest.warns(UserWarning, match='"pins" is ignored'):
        covsum.solve(problem | {"pins": [1]})
    with pytest.raises(covsum.SettingError, match="one of the inputs"):
        covsum.summarise(TEXT, scores=tmp_path / "p.jsonl", export=tmp_path / "p.jsonl")


def test_kept_spans_index_the_string():
    text = "Déjà vu here. The café (see section 4) lost its tiled roof."
    summary = covsum.summarise(text, shorten=True, include="roof", language="en", **PLAIN)
    assert "".join(text[start:end] for start, end in summary.sentences[0].kept) == summary.text
    assert summary.text == "The café lost its tiled roof."
