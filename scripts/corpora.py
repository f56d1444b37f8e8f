"""The public corpora that the scripts measure on. `corpora/README.md` says where each comes from."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
BINARY = ROOT / "target" / "release" / "covsum"

# Each corpus's usual budget, in words.
BUDGETS = {
    "rpm2": 100,
    "multiling2011_en": 250,
    "multiling2011_fr": 250,
    "uk_abs": 805,
    "fredsum": 250,
    "squality": 400,
    "klexikon": 340,
    "opinosis": 25,
}

# Single documents of kinds that have weights of their own, and one that has none.
KIND_BUDGETS = {"scisumm": 100, "billsum": 140, "news_writers": 50, "multiling2015_en": 250}

Record = dict[str, Any]


def read_lines(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def write_lines(path: Path, records: Iterable[Record]) -> Path:
    with path.open("w", encoding="utf-8") as lines:
        lines.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return path


def corpus_path(data: Path, corpus: str) -> Path:
    return data / "corpora" / f"{corpus}.jsonl"


def toml_table(kind: str, /, **settings: object) -> str:
    """One `[[kind]]` of an experiment's config. JSON writes strings, numbers and lists as TOML does."""
    return f"[[{kind}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
