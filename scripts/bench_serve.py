"""Times the reading page in Chromium, and loads the JSON interface. Run it through `scripts/bench.sh serve`.

It needs Chromium, and Linux for the server's memory.
"""

import argparse
import json
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from corpora import BINARY, SHARED, corpus_path, read_lines
from playwright.sync_api import sync_playwright

WORDS_A_PAGE = 450
REQUESTS, CLIENTS = 1000, 8
# Moves the slider, and gives the milliseconds until the new summary is drawn and until the last answer has come.
SLIDE = """async (step) => {
    const [slider, brief, command] = ["length", "brief", "command"].map((id) => document.getElementById(id));
    const [before, start] = [command.textContent, performance.now()];
    const until = async (holds) => {
        while (!holds()) await new Promise(requestAnimationFrame);
        await new Promise((drawn) => setTimeout(drawn));
        return performance.now() - start;
    };
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    return [await until(() => command.textContent !== before), await until(() => brief.ariaBusy === "false")];
}"""


@contextmanager
def serving(binary: Path, *paths: Path) -> Iterator[tuple[str, int]]:
    """The address, and the id of the process."""
    with subprocess.Popen([binary, "serve", "-q", "--no-open", *paths], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.kill()


def megabytes(process: int) -> int:
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) // 1000


def time_page(binary: Path, file: Path) -> None:
    with sync_playwright() as playwright, serving(binary, file) as (address, process):
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        page.goto(address)
        page.wait_for_selector("#brief[aria-busy=false] li")
        opening = time.perf_counter() - started
        steps = int(page.get_attribute("#length", "max") or 0) + 1
        shown, settled = zip(*(page.evaluate(SLIDE, step) for step in range(steps)), strict=True)
        print(
            f"{file.name}: opens in {opening:.1f} s; a length shows in {statistics.median(shown):.0f} ms "
            f"(at worst {max(shown):.0f}), and is final in {statistics.median(settled):.0f} ms "
            f"(at worst {max(settled):.0f}); {megabytes(process)} MB"
        )


def load(binary: Path, files: list[Path]) -> None:
    def printed(file: Path, words: int) -> object:
        return json.loads(
            subprocess.check_output([binary, "summarise", file, f"--words={words}", "--format=json", "-q"])
        )

    orders = [
        (id, words, printed(file, words)) for id, file in enumerate(files, 1) for words in (60, 100, 150, 250, 400)
    ]
    with serving(binary, *files) as (address, process), ThreadPoolExecutor(CLIENTS) as clients:
        url = urlsplit(address)

        def agrees(number: int) -> bool:
            id, words, expected = orders[7 * number % len(orders)]
            connection = HTTPConnection(url.netloc)
            connection.request("POST", f"/api/summarise?{url.query}", json.dumps({"files": [id], "words": words}))
            return bool(json.load(connection.getresponse()) == expected)

        started, equal, memory = time.perf_counter(), 0, []
        for _ in range(5):
            equal += sum(clients.map(agrees, range(REQUESTS // 5)))
            memory.append(megabytes(process))
        rate = REQUESTS / (time.perf_counter() - started)
        print(f"{equal} of {REQUESTS} answers equal the command's; {rate:.0f} a second; MB after each fifth: {memory}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=SHARED, help="the folder that holds corpora/")
    parser.add_argument("--binary", type=Path, default=BINARY)
    arguments = parser.parse_args()
    judgments = [topic["documents"][0] for topic in read_lines(corpus_path(arguments.data, "uk_abs"))]
    fifty = min((text for text in judgments if len(text.split()) >= 50 * WORDS_A_PAGE), key=len)
    five_hundred = "".join(re.findall(r"\S+\s*", "\n\n".join(judgments))[: 500 * WORDS_A_PAGE])
    with tempfile.TemporaryDirectory() as scratch:
        texts = {"50-pages": fifty, "500-pages": five_hundred} | {str(n): text for n, text in enumerate(judgments[:8])}
        files = [Path(scratch, f"{name}.txt") for name in texts]
        for file, text in zip(files, texts.values(), strict=True):
            file.write_text(text, encoding="utf-8")
        time_page(arguments.binary, files[0])
        time_page(arguments.binary, files[1])
        load(arguments.binary, files[2:])


if __name__ == "__main__":
    main()
