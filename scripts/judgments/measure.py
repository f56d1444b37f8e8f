"""Scores the binary on judgments, each with the weights that were fitted without its family of courts."""

import json
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from corpora import Record, corpus_path, read_lines

from .data import Case, read_corpus
from .labels import ROLES, letters, targets
from .rows import FORMS, fetch, resave, with_weights

WORDS = 150
FEWEST_JUDGMENTS_A_PHRASE = 3
OUR_ROLES = ROLES | {"D": "separate", "C": "separate", "N": "annexed-grounds"}
# The makers' names for the roles that we have too. Any other of theirs counts as none of these.
PUBLIC_ROLES = {
    "echr_arguments": {"Beschwerdeführer": "argument", "Staat": "argument", "Dritte": "argument"},
    "marro_uk": {"ARG": "argument", "RLC": "earlier-decision", "RPC": "outcome"},
    "scotus": dict.fromkeys(
        ["dissenting", "concurring", "concurring and dissenting", "Opinion of a Justice"], "separate"
    ),
    "cass": {"Enoncé du moyen": "argument"},
    "build_dev": {
        "ARG_PETITIONER": "argument",
        "ARG_RESPONDENT": "argument",
        "RLC": "earlier-decision",
        "RPC": "outcome",
    },
    "legal_roles": {
        "Argument": "argument",
        "Ruling by Lower Court": "earlier-decision",
        "Ruling by Present Court": "outcome",
    },
}


@dataclass
class Runner:
    binary: Path
    # It has a folder of weights for each fold.
    out: Path
    scheme: str

    def summarise(self, case: Case, *flags: str) -> Record:
        call = [self.binary, "summarise", case.path or "-", f"--words={WORDS}", "--format=json", *flags]
        environment = with_weights(self.out / case.fold(self.scheme))
        done = subprocess.run(call, input=case.text.encode(), capture_output=True, env=environment, check=True)
        result: Record = json.loads(done.stdout)
        return result

    def each(self, cases: Sequence[Case], *flags: str) -> Iterator[tuple[Case, Record]]:
        with ThreadPoolExecutor(2) as pool:
            yield from zip(cases, pool.map(lambda case: self.summarise(case, *flags), cases), strict=True)


def measured_only(data: Path) -> list[Case]:
    """Corpora that nothing is fitted on."""
    corpora = [
        ("uk_abs", "uksc", read_lines(corpus_path(data, "uk_abs"))),
        ("legal_roles", "insc", read_lines(corpus_path(data, "legal_roles"))),
        ("build_dev", "insc", read_corpus(data, "build_dev")),
    ]
    return [
        Case(
            f"{name}/{r['id']}",
            "en",
            family,
            text=r["documents"][0],
            reference=(r.get("references") or [None])[0],
            record=r,
        )
        for name, family, records in corpora
        for r in records
    ]


def source(case: Case) -> str:
    return case.name.split("/")[0]


def holds(text: str, phrases: Sequence[str]) -> bool:
    return any(letters(phrase) in letters(text) for phrase in phrases)


def role_pairs(case: Case, result: Record) -> Iterator[tuple[str, str, str]]:
    """For each labelled sentence: whose labels they are, its right role, and the one that it was given."""
    sentences = [candidate["text"] for candidate in result["candidates"]]
    given = [re.sub("dissent|separate-opinion", "separate", candidate["role"]) for candidate in result["candidates"]]
    if case.labels and source(case) == "documents":
        for role, own in zip(targets(sentences, case.labels)[1], given, strict=True):
            if role != "?":
                yield f"documents, {case.language} (model-labelled)", OUR_ROLES[role], own
    if names := PUBLIC_ROLES.get(source(case)):
        parts = [(letters(part["text"]), names.get(part["role"], "")) for part in case.record.get("roles", [])]
        for sentence, own in zip(map(letters, sentences), given, strict=True):
            right = next((role for text, role in parts if sentence[-40:] in text), None) if len(sentence) > 20 else None
            if right is not None:
                yield source(case), right, own if own in names.values() else ""


def checks(case: Case, result: Record) -> Iterator[tuple[str, bool]]:
    """Those of the shared `check.py` at one budget, and whether the summary makes each labelled point."""
    wanted, found = case.record, result["documents"][0]
    if source(case) not in ("documents", "written"):
        return
    yield (
        f"{'a' if case.kind == 'judgment' else 'no'} judgment is read as such",
        (found["kind"] == "judgment") == (case.kind == "judgment"),
    )
    if case.labels and source(case) == "documents":
        table, roles = targets([candidate["text"] for candidate in result["candidates"]], case.labels)
        chosen = [index for index, candidate in enumerate(result["candidates"]) if candidate["selected"]]
        for column, point in enumerate(case.labels.points, len(ROLES)):
            if case.labels.points[point]:
                yield f"has a labelled sentence for the point: {point}", bool((table[chosen, column] == 1).any())
        claimed = [index for index in chosen if result["candidates"][index]["role"] == "outcome"]
        yield from (("a sentence called the outcome is one", roles[i] == "O") for i in claimed if roles[i] != "?")
        bare = [index for index, own in zip(chosen, result["sentences"], strict=True) if "label" not in own]
        yield from (
            ("a sentence without a label is the court's", roles[i] in "HQFLRO") for i in bare if roles[i] != "?"
        )
        for index in set(chosen) - set(bare):
            if (role := result["candidates"][index]["role"]) in ("argument", "earlier-decision") and roles[
                index
            ] != "?":
                yield f"the label of an {role} is right", OUR_ROLES[roles[index]] == role
    if case.kind == "judgment" and wanted.get("main_point"):
        outcome = [sentence["text"] for sentence in result["sentences"] if sentence["role"] == "outcome"]
        is_named = holds(" ".join(outcome), wanted["main_point"])
        yield "main point", holds(result["summary"], wanted["main_point"])
        yield "named as the decision", is_named
        yield "no false decision", is_named or all(len(text.split()) <= 3 for text in outcome)
    if wanted.get("misleading"):
        lines = [line for line in result["summary"].split("\n") if not line.startswith("[")]
        yield "nothing misleading", not any(holds(line, wanted["misleading"]) for line in lines)
    if case.kind == "judgment" and wanted.get("title"):
        yield "title", all(holds(found["title"] or "", [word]) for word in wanted["title"])
    for key in ("court", "date", "reference"):
        if wanted.get(key):
            yield key, holds(found.get(key) or "", [wanted[key]])
            yield f"{key} is not wrong", not found.get(key) or holds(found[key], [wanted[key]])


def shared_bigrams(summary: str, reference: str) -> int:
    first, second = (Counter(pairwise(re.findall(r"\w+", text.lower()))) for text in (summary, reference))
    return (first & second).total()


def direction(result: Record) -> str | None:
    outcome = " ".join(sentence["text"] for sentence in result["sentences"] if sentence["role"] == "outcome")
    return next(iter(re.findall(r"\b(allow|dismiss)", outcome)), None)


def resaving(runner: Runner, originals: list[tuple[Case, Record]]) -> Iterator[str]:
    """Whether the outcome stays the same when a judgment is saved in another form."""
    stated = [(case, result) for case, result in originals if direction(result)]
    for form in FORMS:
        texts = (resave([[line] for line in case.text.split("\n")], form) for case, _ in stated)
        if form == "a sentence a line":
            texts = ("\n".join(" ".join(own["text"].split()) for own in result["candidates"]) for _, result in stated)
        cases = [Case(case.name, "en", case.family, text=text) for (case, _), text in zip(stated, texts, strict=True)]
        pairs = [(direction(a), direction(b)) for (_, a), (_, b) in zip(stated, runner.each(cases), strict=True)]
        flipped, lost = sum(after not in (before, None) for before, after in pairs), sum(not b for _, b in pairs)
        yield f"uk_abs, {form}: of {len(pairs)} outcomes, {flipped} flip and {lost} are lost"


def rare_phrases(binary: Path, cases: Sequence[Case]) -> Iterator[str]:
    """The phrases among the sentence model's features that too few judgments have to earn their place."""
    counts: Counter[str] = Counter()
    for rows in fetch(binary, "phrases", cases, Path()):
        for cue, phrases in rows.about["phrases"]:
            for pattern, is_found in phrases:
                counts[f"{rows.case.language}\t{cue}\t{pattern}"] += is_found
    yield from (f"{count}\t{phrase}" for phrase, count in counts.items() if count < FEWEST_JUDGMENTS_A_PHRASE)


def report(runner: Runner, cases: list[Case], misses: Path) -> Iterator[str]:
    results = list(runner.each(cases, "--explain"))
    pairs = Counter(pair for case, result in results for pair in role_pairs(case, result))
    yield "labels, role: precision, recall, sentences"
    for labels, role in sorted({(labels, right) for labels, right, _ in pairs if right}):
        hits = pairs[labels, role, role]
        given, right = (sum(n for key, n in pairs.items() if (key[0], key[side]) == (labels, role)) for side in (2, 1))
        yield f"{labels}, {role}: {hits / max(given, 1):.0%}, {hits / right:.0%}, {right}"

    tally, bigrams = defaultdict(list), defaultdict(list)
    for case, result in results:
        for check, passes in checks(case, result):
            tally[f"{source(case)}: {check}"].append((passes, case.name))
        if case.reference and case.kind == "judgment":
            bigrams[source(case)].append(shared_bigrams(result["summary"], case.reference))
    yield from (f"{check}: {sum(ok for ok, _ in all_)}/{len(all_)}" for check, all_ in sorted(tally.items()))
    misses.write_text("".join(f"{check}: {name}\n" for check in sorted(tally) for ok, name in tally[check] if not ok))
    for corpus, counts in sorted(bigrams.items()):
        yield f"{corpus}: {sum(counts) / len(counts):.1f} bigrams of the official summary in {WORDS} words"
    if originals := [pair for pair in results if source(pair[0]) == "uk_abs"]:
        yield from resaving(runner, originals)
