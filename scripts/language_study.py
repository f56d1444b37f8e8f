"""Scores the default preset beside `lead` and sumy's LexRank on the corpora in other languages, and times Chinese.

    python scripts/language_study.py --out results/languages [--peers]

--peers needs sumy, jieba and tinysegmenter.
"""

import argparse
import csv
import resource
import subprocess
import time
from pathlib import Path

from corpora import BINARY, SHARED, corpus_path, read_lines, toml_table, write_lines

# Each corpus's usual budget.
BUDGETS = {
    "multiling2011_ar": ("words", 250),
    "multiling2011_cs": ("words", 250),
    "multiling2011_hi": ("words", 250),
    "cstnews_pt": ("words", 130),
    "papers_ru": ("words", 70),
    "vcsum_zh": ("chars", 165),
    "basse_es": ("words", 100),
    "headlines_ja": ("sentences", 1),
}
TIMED_BYTES = 3_000_000
STARTS = 30


def recalls(binary: Path, path: Path, out: Path, with_peer: bool) -> dict[str, float]:
    """Each system's ROUGE-2 recall, in percent."""
    unit, amount = BUDGETS[path.stem]
    out.mkdir(parents=True, exist_ok=True)
    config = ['metrics = ["rouge-2"]\n', toml_table("corpus", path=str(path), **{unit: amount})]
    config += [toml_table("system", name=name) for name in ["lead", "paper", "default"]]
    if with_peer:
        import sumy_peers

        summaries = sumy_peers.summarise_corpus("LexRank", path, amount, out / "LexRank.jsonl", unit)
        config.append(toml_table("system", name="sumy LexRank", file=str(summaries)))
    (out / "config.toml").write_text("\n".join(config))
    command: list[str | Path] = [binary, "experiment", out / "config.toml", "--out", out, "--quiet"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    with (out / "results.csv").open(encoding="utf-8") as rows:
        return {row["system"]: 100 * float(row["recall"]) for row in csv.DictReader(rows)}


def seconds_a_byte(binary: Path, path: Path, out: Path) -> float:
    """CPU time of `batch` on one thread, at 100 words. The corpus is repeated until it is long enough to time."""
    topics = [{"documents": topic["documents"]} for topic in read_lines(path)]
    size = sum(len(text.encode()) for topic in topics for text in topic["documents"])
    copies = 1 + TIMED_BYTES // size
    command: list[str | Path] = [binary, "batch", write_lines(out / "timed.jsonl", topics * copies), "--threads", "1"]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / (size * copies)


def start_up_seconds(binary: Path, text: str) -> float:
    """The median time of a whole run on one sentence, with its language detected."""
    times = []
    for _ in range(STARTS):
        start = time.perf_counter()
        subprocess.run([binary, "summarise"], input=text.encode(), check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return sorted(times)[STARTS // 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, help="the folder for each corpus's experiment")
    parser.add_argument("--data", type=Path, default=SHARED, help="the folder that holds corpora/")
    parser.add_argument("--binary", type=Path, default=BINARY)
    parser.add_argument("--peers", action="store_true", help="also score sumy's LexRank")
    parser.add_argument("--untimed", action="store_true", help="only score")
    arguments = parser.parse_args()
    binary, data, out = arguments.binary, arguments.data.resolve(), arguments.out.resolve()

    for corpus in BUDGETS:
        scores = recalls(binary, corpus_path(data, f"languages/{corpus}"), out / corpus, arguments.peers)
        print(f"{corpus}: " + ", ".join(f"{system} {score:.1f}" for system, score in scores.items()), flush=True)
    if arguments.untimed:
        return
    chinese = seconds_a_byte(binary, corpus_path(data, "languages/vcsum_zh"), out)
    for corpus in ["news_writers", "multiling2011_en", "squality"]:
        ratio = chinese / seconds_a_byte(binary, corpus_path(data, corpus), out)
        print(f"Chinese takes {ratio:.2f} times the time a byte of English ({corpus})")
    for text in ["A storm closed the harbour on Tuesday night.", "De brug is dicht.", "新桥工程将于十月开工。"]:
        print(f"Start-up on {text!r}: {1000 * start_up_seconds(binary, text):.1f} ms")


if __name__ == "__main__":
    main()
