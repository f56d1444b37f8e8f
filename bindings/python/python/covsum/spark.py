"""Summaries as a column of a Spark DataFrame. Needs the `spark` extra, and covsum on every executor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from pyspark.sql import Column, DataFrame, functions
from pyspark.sql.types import ArrayType, LongType, StringType, StructField, StructType

from ._errors import CovsumError, SettingError
from ._settings import Settings
from ._summarise import summarise_many
from ._summary import Summary

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["summarise_groups", "with_summary"]

_FIELDS = {"text": str, "language": str, "objective": int, "bound": int, "status": str, "error": str}


def _value(cell: Any) -> Any:
    """Spark lets a string hold bytes that are not UTF-8. Such a row fails alone, as lone surrogates do."""
    try:
        return cell.as_py()
    except UnicodeDecodeError:
        return "\ud800"


def _row(result: Summary | CovsumError) -> dict[str, object]:
    if isinstance(result, CovsumError):
        return {"error": str(result)}
    return {name: getattr(result, name, None) for name in _FIELDS}


def _column(frame: DataFrame, name: str | Column) -> Column:
    """A column's exact name wins. Spark reads any other, such as `meta.day` for a field of a struct."""
    if not isinstance(name, str):
        return name
    if frame.columns.count(name) > 1:
        raise SettingError(f"the frame has several columns named {name!r}; rename all but one")
    return frame["`" + name.replace("`", "``") + "`" if name in frame.columns else name]


def with_summary(frame: DataFrame, column: str, output: str = "summary", **settings: Unpack[Settings]) -> DataFrame:
    """Adds a summary of `column`, which holds a string or an array of strings.

    The new column is a struct of `text`, `language`, `objective`, `bound`, `status` and `error`. A row that fails
    has only its `error`. Each task uses one thread.
    """
    names = frame.columns
    if names.count(column) != 1 or output in names:
        raise SettingError(f"the frame must have one column {column!r} and none named {output!r}; it has {names}")
    kind = frame.schema[column].dataType
    if not isinstance(kind.elementType if isinstance(kind, ArrayType) else kind, StringType):
        raise SettingError(f"the column {column!r} must hold strings or arrays of strings, not {kind.simpleString()}")
    settings["threads"] = 1
    # A wrong setting fails here on the driver, and not in every task.
    summarise_many([], **settings)

    # `mapInArrow` looks each column up by its name, which fails if that has a dot or is shared.
    *numbered_names, numbered_output = [f"_{place}" for place in range(len(names) + 1)]
    numbered, texts = frame.toDF(*numbered_names), names.index(column)

    def add_summaries(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        struct = pa.struct([(name, pa.string() if kind is str else pa.int64()) for name, kind in _FIELDS.items()])
        for batch in batches:
            results = summarise_many(map(_value, batch.column(texts)), errors="return", **settings)
            summaries = pa.array([_row(result) for result in results], struct)
            yield pa.RecordBatch.from_arrays([*batch.columns, summaries], [*numbered_names, numbered_output])

    struct = StructType(
        [StructField(name, StringType() if kind is str else LongType()) for name, kind in _FIELDS.items()]
    )
    schema = StructType([*numbered.schema.fields, StructField(numbered_output, struct)])
    return numbered.mapInArrow(add_summaries, schema).toDF(*names, output)


def summarise_groups(
    frame: DataFrame,
    by: str | Sequence[str],
    column: str,
    order_by: str | None = None,
    output: str = "summary",
    **settings: Unpack[Settings],
) -> DataFrame:
    """Gives one row for each group, with a summary of all its texts, as `with_summary` does.

    A group's documents go by `order_by`, or else by their text, so that the result does not depend on partitions.
    """
    ordered = functions.struct(_column(frame, order_by or column).alias("order"), _column(frame, column).alias("text"))
    documents = functions.sort_array(functions.collect_list(ordered)).getField("text")
    keys = [_column(frame, key) for key in ([by] if isinstance(by, str) else by)]
    grouped = frame.groupBy(*keys).agg(documents.alias("_covsum_documents"))
    return with_summary(grouped, "_covsum_documents", output, **settings).drop("_covsum_documents")
