import json
import os
import subprocess
import sys

import pytest

import covsum

pytest.importorskip("pyspark")
from pyspark.sql import SparkSession, functions

from covsum.spark import summarise_groups, with_summary


@pytest.fixture(scope="module")
def spark():
    """Two executors, each its own process."""
    import pyspark

    os.environ.update(
        PYSPARK_PYTHON=sys.executable,
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_HOME=pyspark.__path__[0],
        SPARK_SCALA_VERSION="2.13",
    )
    session = SparkSession.builder.master("local-cluster[2,1,1024]").config("spark.ui.enabled", "false").getOrCreate()
    yield session
    session.stop()


def test_spark_and_the_command_line_agree_through_parquet(spark, corpus, tmp_path):
    topics, expected = corpus
    rows = [(topic["id"], place, text) for topic in topics for place, text in enumerate(topic["documents"])]
    spark.createDataFrame(rows, "id string, place int, body string").repartition(3).write.parquet(str(tmp_path / "in"))
    summaries = summarise_groups(spark.read.parquet(str(tmp_path / "in")), "id", "body", order_by="place", words=60)
    summaries.write.parquet(str(tmp_path / "out"))
    results = sorted(
        (row.id, row.summary.text, row.summary.objective) for row in spark.read.parquet(str(tmp_path / "out")).collect()
    )
    assert results == sorted((result["id"], result["summary"], result["objective"]) for result in expected)


def test_a_bad_row_gets_an_error_and_the_job_goes_on(spark):
    rows = [(0, b"The cats nap."), (1, None), (2, b""), (3, b"caf\xe9 au lait")]
    frame = spark.createDataFrame(rows, "id int, raw binary").select(
        "id", functions.col("raw").cast("string").alias("body")
    )
    results = [row.summary for row in with_summary(frame, "body").drop("body").orderBy("id").collect()]
    assert (results[0].text, results[0].status, results[0].error) == ("The cats nap.", "optimal", None)
    assert [result.text is None and bool(result.error) for result in results[1:]] == [True] * 3


def test_a_wrong_call_fails_on_the_driver(spark):
    frame = spark.createDataFrame([(1, "The cats nap.")], "id int, body string")
    for column, settings in [("body", {"words": 0}), ("id", {}), ("missing", {})]:
        with pytest.raises(covsum.SettingError):
            with_summary(frame, column, **settings)


def test_columns_may_have_any_names(spark):
    names = ["meta.id", "x", "x", "the `body`.en", "_0"]
    frame = spark.createDataFrame([(1, 2, "three", "The cats nap.", 5)]).toDF(*names)
    result = with_summary(frame, "the `body`.en", output="my.summary")
    (row,) = result.collect()
    assert result.columns == [*names, "my.summary"]
    assert (row[:5], row[5].text) == ((1, 2, "three", "The cats nap.", 5), "The cats nap.")

    grouped = summarise_groups(frame, "meta.id", "the `body`.en", order_by="meta.id")
    assert grouped.columns == ["meta.id", "summary"] and grouped.first().summary.text == "The cats nap."
    with pytest.raises(covsum.SettingError, match="one column 'x'"):
        with_summary(frame, "x")
    with pytest.raises(covsum.SettingError, match="several columns named 'x'"):
        summarise_groups(frame, "x", "the `body`.en")


def test_groups_may_go_by_the_fields_of_a_struct(spark):
    rows = [(("a", 2), "Oil rose."), (("a", 1), "The cats nap.")]
    frame = spark.createDataFrame(rows, "meta struct<event: string, day: int>, body string")
    (row,) = summarise_groups(frame, "meta.event", "body", order_by="meta.day").collect()
    assert (row.event, row.summary.text) == ("a", "The cats nap.\nOil rose.")


def test_the_command_line_reads_the_csv_that_spark_writes(spark, tmp_path):
    texts = ['He said "yes, now" in C:\\new today.', '"Gone," she said.\nIt ends with \\', "Plain C:\\new."]
    spark.createDataFrame([(text,) for text in texts], "text string").coalesce(1).write.csv(
        str(tmp_path / "out"), header=True
    )
    (table,) = (tmp_path / "out").glob("*.csv")
    lines = subprocess.check_output([sys.executable, "-m", "covsum", "batch", table, "--explain", "--language=en"])
    assert [json.loads(line)["documents"][0]["text"] for line in lines.splitlines()] == texts


def test_each_row_has_its_own_query_and_budget_and_gets_offsets(spark):
    text = "Café owners lost two ovens. Six boats sank in the harbour. The council will pay for repairs."
    rows = [(0, text, "Who will pay?", 6), (1, text, "What sank?", None), (2, text, None, 100), (3, text, "zebra", -1)]
    frame = spark.createDataFrame(rows, "id int, body string, question string, most int")
    answered = with_summary(frame, "body", query_column="question", budget_column="most", words=7)
    results = [row.summary for row in answered.orderBy("id").collect()]
    spans = [[text[own.start : own.end] for own in result.sentences] for result in results[:3]]
    assert spans[:2] == [["The council will pay for repairs."], ["Six boats sank in the harbour."]]
    assert " ".join(spans[2]) == text and results[3].error
    with pytest.raises(covsum.SettingError):
        with_summary(frame, "body", query_column="most")


def test_a_group_may_pass_over_its_null_texts(spark):
    frame = spark.createDataFrame([("a", None), ("a", "The cats nap.")], "id string, body string")
    assert summarise_groups(frame, "id", "body").first().summary.error
    assert summarise_groups(frame, "id", "body", skip_nulls=True).first().summary.text == "The cats nap."
