import _thread
import multiprocessing
import pickle
import random
import re
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import covsum
from covsum._settings import Settings

TEXT = "Le 🐟 pêché à Sète est <b>frais</b> ce matin. Le marché de Sète vend le poisson pêché. Rien d'autre n'arrive."


def test_python_and_the_command_line_agree(corpus):
    topics, expected = corpus
    summaries = covsum.summarise_many([topic["documents"] for topic in topics], words=60)
    assert [(s.text, s.objective, s.bound, s.status) for s in summaries] == [
        (e["summary"], e["objective"], e["bound"], e["status"]) for e in expected
    ]


def test_offsets_index_python_strings():
    summary = covsum.summarize([TEXT, "Été. " + TEXT.replace("Sète", "Brest")], words=20, explain=True, alternatives=1)
    spans = summary.sentences + summary.candidates + summary.alternatives[0].sentences
    assert len(spans) > 8
    assert all(summary.documents[span.document][span.start : span.end] == span.text for span in spans)


def test_paths_are_read_and_cited(harbour, tmp_path):
    (tmp_path / "c.toml").write_text("bytes = 5\ninclude = 'soup'\ncite = true")
    summary = covsum.summarise(harbour, config=tmp_path / "c.toml", words=30, cite=True, known=harbour / "2.txt")
    assert "until dawn. [" in str(summary) and "1.txt, line 7]" in str(summary) and len(summary.documents) == 3


def test_a_judgment_has_its_kind_roles_and_labels():
    path = Path(__file__).resolve().parents[3] / "tests/fixtures/kinds/en-india.txt"
    summary = covsum.summarise(path, words=8)
    (ruling,) = summary.sentences
    assert summary.kinds == ["judgment"]
    assert (ruling.role, ruling.label, ruling.section) == ("outcome", None, ["ORDER"])
    assert covsum.summarise(path, words=8, kind="text").kinds == ["text"]
    heading = covsum.summarise(path.with_name("en-echr.txt"))
    assert heading.courts[0].startswith("European Court of Human Rights")
    assert (heading.dates, heading.references) == (["2024-05-14"], ["68914/19"])
    assert "[Ruling]" in [sentence.label for sentence in heading.sentences]


def test_every_flag_is_a_keyword():
    flags = subprocess.run([sys.executable, "-m", "covsum", "summarise", "-h"], capture_output=True, text=True).stdout
    # A flag that is indented further is in another's description.
    names = {name.replace("-", "_") for name in re.findall(r"^ {2,6}(?:-\w, )?--([\w-]+)", flags, re.MULTILINE)}
    of_output = {"format", "output", "overwrite", "export"}
    assert names - of_output - {"quiet", "help"} == set(Settings.__annotations__) - {"stop_list"}


def test_results_and_errors_pickle():
    summary = covsum.summarise(TEXT, words=12)
    results = [summary, summary.sentences, covsum.rouge("a b", "a c"), covsum.rouge_corpus(["a b"], ["a c"])]
    assert pickle.loads(pickle.dumps(results)) == results
    assert type(pickle.loads(pickle.dumps(covsum.NothingFitsError("x")))) is covsum.NothingFitsError


def test_a_notebook_gets_highlights_and_no_markup():
    html = covsum.summarise(TEXT)._repr_html_()
    assert html.count("<mark>") == 3 and "<b>" not in html


@pytest.mark.parametrize(
    ("documents", "settings", "error"),
    [
        (None, {}, TypeError),
        (7, {}, TypeError),
        (b"bytes", {}, TypeError),
        ([TEXT, None], {}, TypeError),
        ("", {}, covsum.NoSentencesError),
        ([], {}, covsum.NoSentencesError),
        ("a \ud800 b", {}, covsum.InputError),
        (TEXT, {"words": 1}, covsum.NothingFitsError),
        (TEXT, {"words": "9"}, covsum.SettingError),
        (TEXT, {"words": -1}, covsum.SettingError),
        (TEXT, {"wrods": 9}, covsum.SettingError),
        (TEXT, {"query": "\ud800"}, covsum.SettingError),
        (TEXT, {"gap": float("nan")}, covsum.SettingError),
        (TEXT, {"threads": 0}, covsum.SettingError),
        (TEXT, {"include": "zèbre"}, covsum.InfeasibleError),
        (TEXT, {"known": "no-such-file"}, covsum.FileError),
        (TEXT, {"max_megabytes": 1, "known": covsum._native.__file__}, covsum.TooLargeError),
    ],
)
def test_bad_calls_raise_their_own_class(documents, settings, error):
    with pytest.raises(error):
        covsum.summarise(documents, **settings)


def test_a_bad_topic_can_be_returned_in_its_place():
    topics = [TEXT, None, "", "\ud800"]
    kinds = [type(result) for result in covsum.summarise_many(iter(topics), errors="return")]
    assert kinds == [covsum.Summary, covsum.InputError, covsum.NoSentencesError, covsum.InputError]
    with pytest.raises(covsum.NoSentencesError, match="topic 1"):
        covsum.summarise_many([TEXT, ""])


def test_rouge_and_solve():
    scores = covsum.rouge("les élèves chantent", ["un élève danse"], language="fr", stem=True)
    assert scores["rouge-1"].r == 0.33333 and "snowball" in scores.signature
    assert covsum.rouge_corpus(["a b", "a b"], [["a c"], "a d"]).average["rouge-1"].r_ci == [0.5, 0.5]
    with pytest.raises(covsum.InputError, match="item 1"):
        covsum.rouge_corpus(["a", "b"], [["a"], []])
    with pytest.raises(covsum.InputError, match="surrogate"):
        covsum.rouge("\ud800", "a")
    problem = {"budget": 2, "weights": [1, 5], "sentences": [{"cost": 2, "concepts": [c]} for c in [0, 1]]}
    assert covsum.solve(problem) == covsum.Selection(selected=[1], objective=5, bound=5, status="optimal")


def test_ctrl_c_ends_an_endless_search():
    """The timer's thread can only fire if the search has released the GIL."""
    draw = random.Random(1)
    sentences = [{"cost": 10, "concepts": draw.sample(range(900), 25)} for _ in range(2000)]
    # A job that a script starts in the background ignores Ctrl-C, and this search would never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        covsum.solve({"budget": 400, "weights": [1] * 900, "sentences": sentences}, no_limit=True)
    assert covsum.summarise(TEXT).status == "optimal"


@pytest.mark.filterwarnings("ignore:.*fork.*")
def test_a_forked_process_can_summarise():
    expected = covsum.summarise(TEXT)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(covsum.summarise, [TEXT]).get(timeout=120) == expected


def test_colour_codes_stay_out_of_the_summary_and_in_the_offsets():
    source = "\x1b[32m" + TEXT.replace("Sète", "\x1b[1mSète\x1b[0m")
    summary = covsum.summarise(source)
    assert summary.text == covsum.summarise(TEXT).text
    assert [source[s.start : s.end] for s in summary.sentences] == [s.text for s in summary.sentences]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse a library that was changed")
def test_an_experiment_knows_its_build_by_the_native_module(harbour, tmp_path):
    """`python -m` takes the copy of the package in its own folder."""
    shutil.copytree(Path(covsum.__file__).parent, tmp_path / "covsum")
    (tmp_path / "e.toml").write_text("[[system]]\nname = 'lead'")
    call = [sys.executable, "-m", "covsum", "experiment", "e.toml", "--corpus", harbour.parents[1], "--out", "out"]

    def reuses():
        return "kept" in subprocess.run(call, cwd=tmp_path, check=True, capture_output=True, text=True).stderr

    assert (reuses(), reuses()) == (False, True)
    native = tmp_path / "covsum" / Path(covsum._native.__file__).name
    native.write_bytes(native.read_bytes().replace(b"Print the manual page", b"print the manual page"))
    assert not reuses()


def test_other_scripts_have_offsets_in_characters_and_their_own_rouge():
    text = "市议会周一决定重建旧桥。工程师发现桥墩有很深的裂缝。新桥将于三年后通车。"
    summary = covsum.summarise(text, sentences=1)
    (first,) = summary.sentences
    assert (summary.language, text[first.start : first.end]) == ("zh", summary.text)
    assert covsum.rouge("学生", "学习中文", language="zh")["rouge-1"].r == 0.25
    assert covsum.rouge("学生", "学习中文", language="zh", word_tokens=True)["rouge-1"].r == 0
    with pytest.warns(UserWarning, match="drops most of the letters.*zh"):
        covsum.rouge(text, text)
