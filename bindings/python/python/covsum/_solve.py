"""Coverage problems as numbers."""

from __future__ import annotations

import json
import warnings
from collections.abc import Mapping
from types import SimpleNamespace
from typing import TYPE_CHECKING

from . import _native
from ._errors import call
from ._settings import Search, as_json
from ._summary import Status

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Selection(SimpleNamespace):
    """The indices of the chosen sentences, their value, and a bound on any choice's."""

    selected: list[int]
    objective: int
    bound: int | None
    status: Status


def solve(problem: Mapping[str, object], **search: Unpack[Search]) -> Selection:
    """Solves `{"budget": 10, "weights": [5, 3], "sentences": [{"cost": 6, "concepts": [0, 1]}]}`.

    It may also have `pinned` and `limits`, and a sentence a `profit`. An unknown key gives a warning.
    """
    if not isinstance(problem, Mapping):
        raise TypeError(f"a problem must be a dict, not {type(problem).__name__}")
    selection, notes = call(_native.solve, as_json(problem), as_json(search))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return Selection(**json.loads(selection))
