"""Times the Python package and Spark beside `covsum batch`. Run it through `scripts/bench.sh python`."""

import os
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

from bench import Bench
from corpora import BINARY, SHARED, read_lines, write_lines

import covsum

DOCUMENTS = 100_000
EXECUTORS = 2


def package(bench: Bench) -> None:
    topics = bench.topics("rpm2") * 20
    batch = bench.covsum("batch", write_lines(bench.scratch / "news.jsonl", topics), "--language=fr", repeats=3)
    documents = [topic["documents"] for topic in topics]
    many = timeit.Timer(
        lambda: [s.text for s in covsum.summarise_many(documents, language="fr", threads=1)], timer=time.process_time
    )
    print(f"summarise_many takes {min(many.repeat(3, 1)) / batch.cpu:.2f}x the time of covsum batch")
    call = timeit.timeit(lambda: covsum.summarise("The cats nap. Oil rose.", words=3, language="en").text, number=1000)
    print(f"a call on a short text: {call:.2f} ms")
    probe = "import time; t = time.perf_counter(); import covsum; print(time.perf_counter() - t)"
    print(
        f"import covsum: "
        f"{1000 * min(float(subprocess.check_output([sys.executable, '-c', probe])) for _ in range(5)):.0f} ms"
    )


def spark(bench: Bench) -> None:
    import pyarrow as pa
    import pyarrow.parquet as parquet
    import pyspark

    from covsum.spark import with_summary

    corpus, source, target = bench.short_topics(DOCUMENTS), str(bench.scratch / "in"), str(bench.scratch / "out")
    batch = bench.covsum("batch", corpus, "--words=90", threads=EXECUTORS)
    parquet.write_table(pa.Table.from_pylist(read_lines(corpus)), source)
    os.environ.update(
        PYSPARK_PYTHON=sys.executable,
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_HOME=pyspark.__path__[0],
        SPARK_SCALA_VERSION="2.13",
    )
    session = pyspark.sql.SparkSession.builder.master(f"local-cluster[{EXECUTORS},1,2048]").getOrCreate()
    frame = session.read.parquet(source).repartition(4 * EXECUTORS)
    # The first job pays for starting the executors.
    with_summary(frame.limit(100).repartition(4 * EXECUTORS), "text").collect()
    started = time.perf_counter()
    with_summary(frame, "text", words=90).write.parquet(target)
    seconds = time.perf_counter() - started
    session.stop()
    written = sorted((row["id"], row["summary"]["text"]) for row in parquet.read_table(target).to_pylist())
    if written != [(result["id"], result["summary"]) for result in batch.results()]:
        raise SystemExit("Spark lost, doubled or changed a summary")
    rates = [DOCUMENTS / EXECUTORS / wall for wall in (seconds, batch.wall)]
    print(
        f"{DOCUMENTS:,} documents, all equal to batch's: Spark {rates[0]:.0f} a second a core, "
        f"covsum batch {rates[1]:.0f}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in [package, spark]:
            part(Bench(BINARY, Path(sys.argv[1]) if sys.argv[1:] else SHARED, Path(scratch)))
