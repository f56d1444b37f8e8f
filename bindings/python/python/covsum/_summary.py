"""A summary and its sentences."""

import json
from collections.abc import Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any, Literal

Status = Literal["optimal", "limit", "heuristic"]


class Sentence(SimpleNamespace):
    """A chosen sentence: `documents[document][start:end] == text`."""

    document: int
    start: int
    end: int
    text: str
    place: str
    location: dict[str, int | str]
    """Those of `page`, `printed_page`, `number`, `line` and `time` that the document has."""
    citation: str
    section: list[str]
    """The headings over it, outermost first."""
    role: str
    """What it does in its document, such as `outcome` or `argument`."""
    label: str | None
    """What its line has before the text, such as `[Appellant's argument]`."""
    kept: list[list[int]]
    """With `shorten=True`, the start and end of each span of the document that is printed. Otherwise empty."""


class Summary:
    """The chosen sentences, with what is proved about them. `str()` gives its text."""

    def __init__(self, result: str, documents: Sequence[str], cites: bool = False) -> None:
        self._result = result
        self._cites = cites
        self.documents = documents
        """The texts that offsets index: those given, or those read from files."""

    @cached_property
    def _fields(self) -> dict[str, Any]:
        # Parsed only when asked for, so that `summarise_many` holds the GIL for next to no time.
        return self.to_dict()

    def to_dict(self) -> dict[str, Any]:
        """The command line's JSON, with offsets in characters. `explain=True` adds the evidence."""
        return dict(json.loads(self._result))

    @property
    def text(self) -> str:
        """One sentence a line."""
        return str(self._fields["summary"])

    @cached_property
    def sentences(self) -> list[Sentence]:
        # A summary that an earlier release pickled has only the place.
        def usual(place: str) -> dict[str, Any]:
            return {"location": {}, "citation": place, "section": [], "role": "body", "label": None, "kept": []}

        return [Sentence(**usual(each["place"]) | each) for each in self._fields["sentences"]]

    @property
    def kinds(self) -> list[str]:
        """What each document was read as."""
        return [document.get("kind", "text") for document in self._fields["documents"]]

    @property
    def titles(self) -> list[str | None]:
        return [document.get("title") for document in self._fields["documents"]]

    @property
    def courts(self) -> list[str | None]:
        """Each judgment's court. Like its date and its reference, it is None where that is not sure."""
        return [document.get("court") for document in self._fields["documents"]]

    @property
    def dates(self) -> list[str | None]:
        """The day of each judgment, as YYYY-MM-DD."""
        return [document.get("date") for document in self._fields["documents"]]

    @property
    def references(self) -> list[str | None]:
        """Each judgment's own neutral citation, or else its case number."""
        return [document.get("reference") for document in self._fields["documents"]]

    @property
    def objective(self) -> int:
        """The weight that the summary covers."""
        return int(self._fields["objective"])

    @property
    def bound(self) -> int | None:
        """No summary under the same settings covers more."""
        bound: int | None = self._fields["bound"]
        return bound

    @property
    def status(self) -> Status:
        status: Status = self._fields["status"]
        return status

    @property
    def language(self) -> str:
        return str(self._fields["language"])

    @property
    def size(self) -> dict[str, int]:
        return dict(self._fields["size"])

    @property
    def signature(self) -> str:
        return str(self._fields["signature"])

    @property
    def warnings(self) -> list[str]:
        return list(self._fields.get("warnings", []))

    @property
    def candidates(self) -> list[SimpleNamespace]:
        """With `explain=True`, every sentence of the input with `selected` and `reason`."""
        return [SimpleNamespace(**candidate) for candidate in self._fields.get("candidates", [])]

    @property
    def alternatives(self) -> "list[Summary]":
        shared = {key: self._fields[key] for key in ["language", "documents", "signature"]}
        others = self._fields.get("alternatives", [])
        return [Summary(json.dumps(shared | other), self.documents, self._cites) for other in others]

    def __str__(self) -> str:
        if not self._cites:
            return self.text
        names = [document["name"] for document in self._fields["documents"]]
        lines = zip(self.text.split("\n"), self.sentences, strict=True)
        return "\n".join(f"{line} [{names[source.document]}, {source.citation}]" for line, source in lines)

    def __repr__(self) -> str:
        return f"Summary(text={self.text!r}, objective={self.objective}, bound={self.bound}, status={self.status!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Summary) and self._result == other._result

    def __hash__(self) -> int:
        return hash(self._result)

    def _repr_html_(self) -> str:
        """For notebooks: the summary, then each source with its chosen sentences highlighted."""
        from html import escape

        sources = []
        for index, (document, text) in enumerate(zip(self._fields["documents"], self.documents, strict=True)):
            pieces, done = [], 0
            chosen = [own.kept or [[own.start, own.end]] for own in self.sentences if own.document == index]
            for start, end in sorted(span for spans in chosen for span in spans):
                pieces.append(f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>")
                done = end
            body = f'<p dir="auto" style="white-space: pre-line">{"".join(pieces)}{escape(text[done:])}</p>'
            sources.append(f"<details><summary>{escape(document['name'])}</summary>{body}</details>")
        lines = "".join(f"<li dir=auto>{escape(line)}</li>" for line in self.text.split("\n"))
        # These classes keep MathJax from reading dollar signs as formulas.
        return f'<div class="tex2jax_ignore mathjax_ignore"><ol>{lines}</ol>{"".join(sources)}</div>'
