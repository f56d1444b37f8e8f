"""The documents that the models are fitted on. `training/judgments/README.md` describes the labels."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from corpora import ROOT, Record, read_lines

from .labels import Labels, from_record, from_tags

TRAINING = ROOT / "training" / "judgments"

# The labelled corpora of judgments whose terms allow a fit, and each one's family of courts.
CORPORA = {
    "echr_arguments": "echr",
    "marro_uk": "uksc",
    "marro_in": "insc",
    "bva": "bva",
    "scotus": "scotus",
    "cass": "cass",
    "capp": "ca",
}
# Those of other kinds, with how many of their documents are taken.
OTHER_CORPORA = {"cuad": 120, "gum": 70, "ami": 20}

# Each fold leaves out these families of courts. Any other family goes to a fold by its name.
FAMILIES = [
    ["uksc", "ukpc", "ce"],
    ["scotus", "ukftt-tc"],
    ["cass", "district"],
    ["ca", "insc", "state"],
    ["echr", "cjeu"],
]
FOLDS = len(FAMILIES)
SCHEMES = ["families", "documents"]


@dataclass
class Case:
    name: str
    language: str
    family: str
    kind: str = "judgment"
    path: Path | None = None
    text: str = ""
    labels: Labels | None = None
    # The official summary.
    reference: str | None = None
    # `first` and `second` party, `court`, `date` and `reference`. A field that is left out is not known.
    heading: dict[str, str | list[int] | None] = field(default_factory=dict)
    # Its line in the shared `labels.jsonl`, or in its corpus.
    record: Record = field(default_factory=dict)

    def fold(self, scheme: str) -> str:
        """The fit that leaves it out: with all its family of courts, or as one of a fifth of the documents."""
        named = (number for number, families in enumerate(FAMILIES) if self.family in families)
        by_family = next(named, zlib.crc32(self.family.encode()) % FOLDS)
        return f"{scheme}-{by_family if scheme == 'families' else zlib.crc32(self.name.encode()) % FOLDS}"


def read_corpus(data: Path, name: str) -> list[Record]:
    with gzip.open(data / "labelled" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def shared_cases(data: Path) -> Iterator[Case]:
    for record in read_lines(data / "documents" / "labels.jsonl"):
        name = f"documents/{record['file']}"
        family = record.get("family", name)
        yield Case(name, record.get("language", "en"), family, record["kind"], path=data / name, record=record)
    for corpus in CORPORA | OTHER_CORPORA:
        for record in read_corpus(data, corpus)[: OTHER_CORPORA.get(corpus)]:
            name, reference = f"{corpus}/{record['id']}", next(iter(record.get("references", [])), None)
            family, kind = (CORPORA[corpus], "judgment") if corpus in CORPORA else (name, corpus)
            text = record["documents"][0]
            yield Case(name, record["language"], family, kind, text=text, reference=reference, record=record)


def written_cases() -> Iterator[Case]:
    for path in sorted(TRAINING.glob("*.txt")):
        for block in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            header, tagged = block.split("\n---\n", 1)
            name = f"written/{header.split()[0]}"
            fields = {key: value.strip() for key, value in re.findall(r"^(\w+):(.*)$", header, re.M)}
            text, labels = from_tags(tagged)
            case = Case(name, fields["language"], name, fields.get("kind", "judgment"), text=text)
            if case.kind == "judgment":
                first, _, second = map(str.strip, fields["parties"].partition("|"))
                heading = {"first": first, "second": second} | {
                    key: fields[key] for key in ("court", "date", "reference")
                }
                case.heading = {key: value or None for key, value in heading.items()}
                case.labels, case.kind = (labels, "judgment") if labels.runs else (None, "cover")
            yield case


def cases(data: Path) -> list[Case]:
    found = {case.name: case for case in shared_cases(data)}
    for record in read_lines(TRAINING / "labels.jsonl"):
        case = found[record["name"]]
        case.labels, case.heading = from_record(record), record["heading"]
    return [*found.values(), *written_cases()]
