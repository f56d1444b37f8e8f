"""Times covsum beside its peers, in one run, and prints the ratios. Run it through `scripts/bench.sh`.

Times are CPU seconds on one thread. covsum's include its start-up and JSON; the peers' do not.
"""

import argparse
import json
import os
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import solver_peers
import sumy_peers
from corpora import BINARY, SHARED, Record, corpus_path, read_lines, write_lines

NEWS = ["rpm2", "multiling2011_en", "multiling2011_fr"]


@dataclass
class Timing:
    cpu: float
    wall: float
    megabytes: float
    output: Path

    def results(self) -> list[Record]:
        return read_lines(self.output)

    def proved(self) -> str:
        statuses = [result["status"] for result in self.results()]
        return f"{statuses.count('optimal')}/{len(statuses)} proved"

    def gaps(self) -> str:
        gaps = [1 - result["objective"] / result["bound"] for result in self.results()]
        return f"gap {sum(gaps) / len(gaps):.2%} on average and {max(gaps):.2%} at worst"


@dataclass
class Bench:
    binary: Path
    data: Path
    scratch: Path

    def covsum(self, *arguments: object, threads: int = 1, repeats: int = 1) -> Timing:
        """The fastest of some runs. GNU time measures memory, since a child of Python starts with Python's."""
        output, memory, timings = self.scratch / "output", self.scratch / "memory", []
        command = ["time", "-f%M", f"-o{memory}", self.binary, *map(str, arguments), "-q", f"--threads={threads}"]
        for _ in range(repeats):
            with output.open("w") as sink:
                started = time.perf_counter()
                _, status, usage = os.wait4(subprocess.Popen(list(map(str, command)), stdout=sink).pid, 0)
            if status:
                raise SystemExit(f"failed: {command}")
            wall, megabytes = time.perf_counter() - started, int(memory.read_text()) / 1000
            timings.append(Timing(usage.ru_utime + usage.ru_stime, wall, megabytes, output))
        return min(timings, key=lambda timing: timing.cpu)

    def topics(self, *corpora: str) -> list[Record]:
        return [topic for corpus in corpora for topic in read_lines(corpus_path(self.data, corpus))]

    def news_problems(self) -> None:
        problems = read_lines(self.data / "problems/news.jsonl")
        # A peer that is cut short counts only the time that it had, which is in its favour.
        highs, sat = (solver_peers.time_each(name, problems, seconds=2) for name in ["highs", "cp-sat"])
        for label, budgets in [("news.jsonl", {100, 250, 665}), ("its problems at 665 bytes", {665})]:
            kept = [index for index, problem in enumerate(problems) if problem["budget"] in budgets]
            ours = self.covsum("solve", write_lines(self.scratch / "p.jsonl", (problems[i] for i in kept)), repeats=5)
            ratios = [sum(peer[index][0] for index in kept) / ours.cpu for peer in (highs, sat)]
            print(f"{label}: {ours.proved()} in {ours.cpu:.3f} s; {ratios[0]:.0f}x HiGHS, {ratios[1]:.0f}x CP-SAT")

    def judgment_problems(self) -> None:
        path = self.data / "problems/judgments.jsonl"
        highs = solver_peers.time_each("highs", read_lines(path), seconds=10)
        ours, theirs = self.covsum("solve", path, "--time-limit=10"), sum(seconds for seconds, _ in highs)
        print(
            f"judgments.jsonl, 10 s each: {ours.proved()} in {ours.cpu:.1f} s; "
            f"HiGHS {sum(proved for _, proved in highs)} in {theirs:.0f} s, {theirs / ours.cpu:.1f}x ours"
        )

    def judgments(self) -> None:
        for label, flags in [
            ("default", []),
            ("paper", ["--preset=paper"]),
            ("unigrams", ["--preset=paper", "--ngram=1"]),
        ]:
            ours = self.covsum("batch", corpus_path(self.data, "uk_abs"), "--words=805", *flags)
            print(f"uk_abs, {label}: {ours.proved()}, {ours.gaps()}, {ours.cpu / len(ours.results()):.2f} s each")

    def text_to_summary(self) -> None:
        for corpus, words in zip(NEWS, [100, 250, 250], strict=True):
            topics = self.topics(corpus)
            started = time.process_time()
            for topic in topics:
                sumy_peers.summarise("LexRank", topic, words)
            theirs = time.process_time() - started
            for preset in ["default", "paper"]:
                ours = self.covsum(
                    "batch", corpus_path(self.data, corpus), f"--words={words}", f"--preset={preset}", repeats=5
                )
                print(
                    f"{corpus}, {preset}: {ours.proved()}, {1000 * ours.cpu / len(topics):.1f} ms a topic, "
                    f"{ours.megabytes:.0f} MB; {theirs / ours.cpu:.0f}x LexRank"
                )

    def scale(self) -> None:
        texts = [
            text
            for topic in self.topics("uk_abs", "squality", "multiling2011_en", "opinosis")
            for text in topic["documents"]
        ]
        words = re.findall(r"\S+\s*", "\n\n".join(texts))
        shapes: dict[str, Callable[[int], str]] = {
            "ordinary text": lambda count: "".join(words[:count]),
            "one paragraph": lambda count: " ".join(word.strip() for word in words[:count]),
            "near-identical sentences": lambda count: "".join(
                f"Item {n} was shipped to depot {n % 37}.\n" for n in range(count // 7)
            ),
        }
        for shape, text in shapes.items():
            timings = []
            for count in [125_000, 1_250_000]:
                (self.scratch / f"{count}.txt").write_text(text(count))
                timings.append(
                    self.covsum("summarise", self.scratch / f"{count}.txt", "--words=1000", "--selector=greedy")
                )
            small, large = timings
            print(
                f"{shape}, ten times the words: {large.cpu / small.cpu:.1f}x the time, "
                f"{large.megabytes / small.megabytes:.1f}x the memory"
            )
        topic = write_lines(self.scratch / "large.jsonl", [{"documents": texts}])
        for preset in ["default", "paper"]:
            ours = self.covsum("batch", topic, "--words=1000", f"--preset={preset}")
            print(f"{len(words):,} words, {preset}: {ours.gaps()}, {ours.cpu:.1f} s, {ours.megabytes:.0f} MB")

    def limits(self) -> None:
        words = re.findall(r"\S+\s*", "\n\n".join(topic["documents"][0] for topic in self.topics("uk_abs")))
        # Five million words, few of whose sentences are copies: most long words are swapped for others.
        draw, long_words = random.Random(0), [word for word in words if re.fullmatch(r"[a-z]{5,} ", word)]
        swappable = set(long_words)
        text = [draw.choice(long_words) if word in swappable and draw.random() < 0.7 else word for word in 7 * words]
        small, large = (self.scratch / name for name in ["small.txt", "large.txt"])
        small.write_text("".join(text[:500_000]))
        large.write_text("".join(text[:5_000_000]))

        def summarise(path: Path, flags: str) -> Timing:
            return self.covsum("summarise", path, "--kind=text", "--format=json", *flags.split())

        for budget in ["--words=100", "--percent=10", "--percent=50", "--sentences=2000"]:
            short, long = (summarise(path, budget).cpu for path in (small, large))
            print(f"{budget}, 0.5 and 5 million words: {short:.1f} and {long:.1f} s, {long / short:.1f}x")
        for path, seconds, flags in [(small, 1, "--alternatives=10"), (large, 5, "")]:
            before = summarise(path, "--words=5000 --selector=greedy").wall
            whole = summarise(path, f"--words=5000 --time-limit={seconds} {flags}").wall
            print(f"{path.name}, --time-limit={seconds} {flags}: {whole - before:.2f} s longer than greedy")

    def short_topics(self, count: int) -> Path:
        openings = [" ".join(text.split()[:120]) for topic in self.topics(*NEWS) for text in topic["documents"]]
        return write_lines(
            self.scratch / "short.jsonl", ({"id": n, "text": openings[n % len(openings)]} for n in range(count))
        )

    def stream(self) -> None:
        few = self.covsum("batch", self.short_topics(10_000), "--words=90")
        one, two = (
            self.covsum("batch", self.short_topics(100_000), "--words=90", threads=threads) for threads in [1, 2]
        )
        print(
            f"100,000 short topics: {100_000 / one.cpu:.0f} a second in {one.megabytes:.0f} MB "
            f"(10,000: {few.megabytes:.0f} MB); two threads are {one.wall / two.wall:.2f}x one"
        )

    def rouge(self) -> None:
        from rouge_score_rs import RougeScorer

        draw, pairs = random.Random(0), []
        topics = self.topics("multiling2011_en")
        for _ in range(20_000):
            topic = draw.choice(topics)
            texts = [draw.choice(topic["systems"])["summary"], draw.choice(topic["references"])]
            pairs.append(
                [re.sub(r"(?<=[.!?]) ", "\n", " ".join(text.split()[draw.randrange(50) :][:100])) for text in texts]
            )
        path = write_lines(
            self.scratch / "pairs.jsonl", ({"summary": ours, "references": [other]} for ours, other in pairs)
        )
        one, two = (
            self.covsum("rouge", path, "-n2", "-m", "--format=json", threads=threads, repeats=3) for threads in [1, 2]
        )
        for lcs in ["rougeLsum", "rougeL"]:
            scorer = RougeScorer(["rouge1", "rouge2", lcs], use_stemmer=True)
            started = time.process_time()
            for summary, reference in pairs:
                scorer.score(reference, summary)
            theirs = time.process_time() - started
            print(
                f"ROUGE-1, -2 and -L: {len(pairs) / one.cpu:.0f} pairs a second, "
                f"{theirs / one.cpu:.1f}x rouge-score-rs with {lcs}"
            )
        print(f"ROUGE: two threads are {one.wall / two.wall:.2f}x one")


PARTS = ["news_problems", "judgment_problems", "judgments", "text_to_summary", "scale", "limits", "stream", "rouge"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--data", type=Path, default=SHARED, help="the folder that holds corpora/ and problems/")
    parser.add_argument("--binary", type=Path, default=BINARY)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"unknown parts: {json.dumps(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.parts or PARTS:
            getattr(Bench(arguments.binary, arguments.data, Path(scratch)), part)()


if __name__ == "__main__":
    main()
