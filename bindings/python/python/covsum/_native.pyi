from collections.abc import Sequence
from os import PathLike
from typing import ClassVar

VERSION: str

class Kind:
    SETTING: ClassVar[Kind]
    IO: ClassVar[Kind]
    INPUT: ClassVar[Kind]
    TOO_LARGE: ClassVar[Kind]
    NO_SENTENCES: ClassVar[Kind]
    NOTHING_FITS: ClassVar[Kind]
    UNSUPPORTED_LANGUAGE: ClassVar[Kind]
    INFEASIBLE: ClassVar[Kind]
    SOLVER: ClassVar[Kind]
    OTHER: ClassVar[Kind]

class Fault:
    kind: Kind
    message: str

class Failure(Exception): ...

def summarise(
    topics: Sequence[tuple[Sequence[str | PathLike[str]], object]],
    settings: str,
    config: str | PathLike[str] | None,
    threads: int,
    weights: Sequence[tuple[str, float]] | None,
    export: str | None,
) -> list[tuple[str, list[str] | None, str | None] | Fault]: ...
def listing(
    documents: Sequence[str | PathLike[str]],
    settings: str,
    config: str | PathLike[str] | None,
    threads: int,
    of_concepts: bool,
) -> str: ...
def trim(
    documents: Sequence[str | PathLike[str]], settings: str, config: str | PathLike[str] | None, threads: int
) -> tuple[str, list[str]]: ...
def rouge(items: Sequence[tuple[str, Sequence[str]]], options: str, averages: bool, threads: int) -> str: ...
def solve(problem: str, search: str) -> tuple[str, list[str]]: ...
def command_line(arguments: list[str]) -> int: ...
