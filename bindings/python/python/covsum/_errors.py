"""The package's errors, one class for each kind."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from ._native import Failure, Fault, Kind

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class CovsumError(Exception):
    """The base of all errors that covsum raises, but for `TypeError`."""


class SettingError(CovsumError, ValueError):
    """A setting is unknown, out of range, or at odds with another."""


class InputError(CovsumError, ValueError):
    """The input is malformed, binary or wrongly encoded."""


class NoSentencesError(InputError):
    """The input holds no sentence."""


class NothingFitsError(InputError):
    """Every sentence is larger than the budget."""


class UnsupportedLanguageError(InputError):
    """A label names no language, or a trained model is for another one."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class InfeasibleError(CovsumError):
    """No choice of sentences meets every demand."""


class SolverError(CovsumError):
    """The search stopped before it had any answer."""


class FileError(CovsumError, OSError):
    """A file could not be read."""


_CLASSES: dict[Kind, type[CovsumError]] = {
    Kind.SETTING: SettingError,
    Kind.INPUT: InputError,
    Kind.NO_SENTENCES: NoSentencesError,
    Kind.NOTHING_FITS: NothingFitsError,
    Kind.UNSUPPORTED_LANGUAGE: UnsupportedLanguageError,
    Kind.TOO_LARGE: TooLargeError,
    Kind.INFEASIBLE: InfeasibleError,
    Kind.SOLVER: SolverError,
    Kind.IO: FileError,
}


def error_of(fault: Fault) -> CovsumError:
    return _CLASSES.get(fault.kind, CovsumError)(fault.message)


def call(native: Callable[Arguments, Result], *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
    """Calls into Rust, raising its failures as the classes above."""
    try:
        return native(*arguments, **keywords)
    except Failure as failure:
        raise error_of(failure.args[0]) from None
    except UnicodeEncodeError as error:
        raise InputError(f"the text holds a lone surrogate ({error})") from None
