import os
import pickle

import pandas
import pytest

import covsum

TEXT = "Café owners lost two ovens. Six boats sank in the harbour. The council will pay for repairs."


def test_each_topic_has_its_own_query_and_budget():
    queries, budgets = ["Who will pay?", float("nan"), " ", 3, "What sank?"], [pandas.NA, 6, 5, None, 1.5]
    results = covsum.summarise_many(
        [TEXT] * 5, queries=queries, budgets=budgets, query="boats", words=7, errors="return"
    )
    assert [result.text for result in results[:2]] == [
        "The council will pay for repairs.",
        "Six boats sank in the harbour.",
    ]
    assert results[2].text == "Café owners lost two ovens."
    assert "must be text" in str(results[3]) and "whole number" in str(results[4])
    for wrong in ["What sank?", ["one", "too many"]]:
        with pytest.raises(covsum.SettingError):
            covsum.summarise_many([TEXT], queries=wrong)


def test_passages_are_trimmed_with_offsets_in_characters(tmp_path):
    (tmp_path / "note.md").write_text(f"# Été\n\n{TEXT} **Dogs** are welcome.", encoding="utf-8")
    trimmed = covsum.trim(["Les élèves chantent bien.", tmp_path / "note.md"], words=9, query="dogs", language="en")
    assert str(trimmed) == "[…]\n\n# Été\n\n[…] **Dogs** are welcome."
    assert [trimmed.documents[own.document][own.start : own.end] for own in trimmed.passages] == [
        "# Été",
        "**Dogs** are welcome.",
    ]
    assert pickle.loads(pickle.dumps(trimmed)) == trimmed
    assert covsum.trim(TEXT).is_whole and covsum.trim(TEXT).text == TEXT
    with pytest.raises(covsum.NothingFitsError):
        covsum.trim(TEXT, words=2)


@pytest.mark.skipif("COVSUM_TEST_MODELS" not in os.environ, reason="the encoder is downloaded only on request")
def test_the_wheel_has_the_encoder():
    model = "sentence-transformers/all-MiniLM-L6-v2"
    assert covsum.summarise(TEXT, words=7, query="Were any vessels wrecked?", embeddings=model).text.startswith("Six")
