"""Summaries as a column of a Spark DataFrame. Needs the `spark` extra, and covsum on every executor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from pyspark.sql import Column, DataFrame, functions
from pyspark.sql.pandas.types import to_arrow_type
from pyspark.sql.types import ArrayType, DataType, LongType, NumericType, StringType, StructField, StructType

from ._errors import CovsumError, SettingError
from ._settings import Settings
from ._summarise import summarise_many
from ._summary import Summary

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["summarise_groups", "with_summary"]

_FIELDS = {"text": str, "language": str, "objective": int, "bound": int, "status": str, "error": str}
_OFFSETS = ["document", "start", "end"]
_RESULT = StructType(
    [
        *(StructField(name, StringType() if kind is str else LongType()) for name, kind in _FIELDS.items()),
        StructField("sentences", ArrayType(StructType([StructField(name, LongType()) for name in _OFFSETS]))),
        StructField("warnings", ArrayType(StringType())),
    ]
)


def _value(cell: Any) -> Any:
    """Spark lets a string hold bytes that are not UTF-8. Such a row fails alone, as lone surrogates do."""
    try:
        return cell.as_py()
    except UnicodeDecodeError:
        return "\ud800"


def _row(result: Summary | CovsumError) -> dict[str, object]:
    if isinstance(result, CovsumError):
        return {"error": str(result)}
    sentences = [{name: getattr(sentence, name) for name in _OFFSETS} for sentence in result.sentences]
    return {name: getattr(result, name, None) for name in _FIELDS} | {
        "sentences": sentences,
        "warnings": result.warnings,
    }


def _column(frame: DataFrame, name: str | Column) -> Column:
    """A column's exact name wins. Spark reads any other, such as `meta.day` for a field of a struct."""
    if not isinstance(name, str):
        return name
    if frame.columns.count(name) > 1:
        raise SettingError(f"the frame has several columns named {name!r}; rename all but one")
    return frame["`" + name.replace("`", "``") + "`" if name in frame.columns else name]


def _place(frame: DataFrame, name: str | None, kind: type[DataType], contents: str) -> int | None:
    if name is None:
        return None
    if frame.columns.count(name) != 1 or not isinstance(frame.schema[name].dataType, kind):
        raise SettingError(f"the frame must have one column {name!r} of {contents}; it has {frame.dtypes}")
    return frame.columns.index(name)


def with_summary(
    frame: DataFrame,
    column: str,
    output: str = "summary",
    *,
    query_column: str | None = None,
    budget_column: str | None = None,
    **settings: Unpack[Settings],
) -> DataFrame:
    """Adds a summary of `column`, which holds a string or an array of strings.

    The new column is a struct of `text`, `language`, `objective`, `bound`, `status`, `error`, `sentences` (their
    `document`, `start` and `end`) and `warnings`. A row that fails has only its `error`. Each task uses one thread.

    `query_column` and `budget_column` hold each row's own, as `queries` and `budgets` of `summarise_many` do.
    """
    names = frame.columns
    if names.count(column) != 1 or output in names:
        raise SettingError(f"the frame must have one column {column!r} and none named {output!r}; it has {names}")
    kind = frame.schema[column].dataType
    if not isinstance(kind.elementType if isinstance(kind, ArrayType) else kind, StringType):
        raise SettingError(f"the column {column!r} must hold strings or arrays of strings, not {kind.simpleString()}")
    places = _place(frame, query_column, StringType, "strings"), _place(frame, budget_column, NumericType, "numbers")
    settings["threads"] = 1
    # A wrong setting fails here on the driver, and not in every task.
    summarise_many([], **settings)

    # `mapInArrow` looks each column up by its name, which fails if that has a dot or is shared.
    *numbered_names, numbered_output = [f"_{place}" for place in range(len(names) + 1)]
    numbered, texts = frame.toDF(*numbered_names), names.index(column)

    def add_summaries(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        struct = to_arrow_type(_RESULT)
        for batch in batches:
            queries, budgets = (None if place is None else map(_value, batch.column(place)) for place in places)
            topics = map(_value, batch.column(texts))
            results = summarise_many(topics, errors="return", queries=queries, budgets=budgets, **settings)
            summaries = pa.array([_row(result) for result in results], struct)
            yield pa.RecordBatch.from_arrays([*batch.columns, summaries], [*numbered_names, numbered_output])

    schema = StructType([*numbered.schema.fields, StructField(numbered_output, _RESULT)])
    return numbered.mapInArrow(add_summaries, schema).toDF(*names, output)


def summarise_groups(
    frame: DataFrame,
    by: str | Sequence[str],
    column: str,
    order_by: str | None = None,
    output: str = "summary",
    *,
    query_column: str | None = None,
    budget_column: str | None = None,
    skip_nulls: bool = False,
    **settings: Unpack[Settings],
) -> DataFrame:
    """Gives one row for each group, with a summary of all its texts, as `with_summary` does.

    A group's documents go by `order_by`, or else by their text, so that the result does not depend on partitions.
    A null text fails its group, unless `skip_nulls` passes over it. A query's or budget's column must be in `by`.
    """
    ordered = functions.struct(_column(frame, order_by or column).alias("order"), _column(frame, column).alias("text"))
    if skip_nulls:
        # `collect_list` passes over a null, but not over a struct that holds one.
        ordered = functions.when(_column(frame, column).isNotNull(), ordered)
    documents = functions.sort_array(functions.collect_list(ordered)).getField("text")
    keys = [_column(frame, key) for key in ([by] if isinstance(by, str) else by)]
    grouped = frame.groupBy(*keys).agg(documents.alias("_covsum_documents"))
    summarised = with_summary(
        grouped, "_covsum_documents", output, query_column=query_column, budget_column=budget_column, **settings
    )
    return summarised.drop("_covsum_documents")
