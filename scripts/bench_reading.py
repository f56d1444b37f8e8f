"""Reads PDFs with covsum and with pdftotext, and prints the share of words kept, the time and the memory.

Without arguments it makes PDFs of 100 pages or more with whichever of Chromium, Ghostscript (through groff),
LibreOffice and pdfLaTeX are installed. It needs pdftotext and GNU time.
"""

import argparse
import gzip
import os
import random
import re
import shutil
import subprocess
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from corpora import BINARY

SAMPLES = Path(__file__).parent.parent / "corpora/sample"
PARAGRAPHS = 830
REPEATS = 3


@dataclass
class Reading:
    text: str
    messages: str
    seconds: float
    megabytes: float

    def words(self) -> Counter[str]:
        return Counter(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", self.text).lower()))


def paragraphs() -> list[str]:
    """The samples' sentences, English and French, shuffled into a long text."""
    text = " ".join(" ".join(path.read_text("utf-8").split()) for path in sorted(SAMPLES.glob("*/documents/*/*")))
    sentences = [sentence for sentence in re.split(r"(?<=\.) ", text) if re.fullmatch(r"[\w ,.'-]+", sentence)]
    chance = random.Random(0)
    return [" ".join(chance.sample(sentences, 7)) for _ in range(PARAGRAPHS)]


def made_pdfs(folder: Path) -> Iterator[Path]:
    text = paragraphs()
    page = "<!doctype html><meta charset=utf-8>" + "".join(f"<p>{paragraph}</p>" for paragraph in text)
    latex = r"\documentclass[12pt,twocolumn]{article}\begin{document}" + "\n\n".join(text) + r"\end{document}"
    roff = ".nr PS 12\n.nr VS 14\n" + "".join(f".PP\n{paragraph}\n" for paragraph in text)
    # Chromium refuses to start as root with its sandbox on.
    browser = "chromium --headless --disable-gpu --disable-background-networking --user-data-dir=profile"
    browser += " --no-sandbox" if os.geteuid() == 0 else ""
    producers = [
        ("chromium.html", page, f"{browser} --no-pdf-header-footer --print-to-pdf=chromium.pdf chromium.html"),
        ("ghostscript.ms", roff, "groff -k -ms ghostscript.ms | ps2pdf - ghostscript.pdf"),
        ("libreoffice.html", page, "soffice --headless --convert-to pdf libreoffice.html"),
        ("pdflatex.tex", latex, "pdflatex -interaction=batchmode pdflatex.tex"),
    ]
    for name, source, command in producers:
        (folder / name).write_text(source, "utf-8")
        subprocess.run(command, shell=True, cwd=folder, capture_output=True, check=False)
        pdf = (folder / name).with_suffix(".pdf")
        if pdf.exists():
            yield pdf
        else:
            print(f"{pdf.name}: skipped, since `{command}` made nothing")


def read(command: list[str | Path], usage: Path) -> Reading:
    """The fastest of some runs, in CPU seconds."""
    readings = []
    for _ in range(REPEATS):
        done = subprocess.run(["time", "-qf%U %S %M", f"-o{usage}", *command], capture_output=True, check=False)
        user, system, kilobytes = map(float, usage.read_text().split())
        readings.append(Reading(done.stdout.decode(), done.stderr.decode(), user + system, kilobytes / 1000))
    return min(readings, key=lambda reading: reading.seconds)


def compare(pdf: Path, binary: Path, scratch: Path) -> str:
    plain = scratch / "plain.pdf"
    plain.write_bytes(gzip.decompress(pdf.read_bytes()) if pdf.suffix == ".gz" else pdf.read_bytes())
    theirs = read(["pdftotext", plain, "-"], scratch / "usage")
    ours = read([binary, "read", plain, "--threads=1"], scratch / "usage")
    wanted, found = theirs.words(), ours.words()
    kept, pages = (wanted & found).total() / max(wanted.total(), 1), theirs.text.count("")
    ratio, warns = ours.seconds / max(theirs.seconds, 0.01), "; it warns" if ours.messages else ""
    return (
        f"{pdf.name}: {pages} pages, {kept:.1%} of the words, in {ours.seconds:.2f} s "
        f"({ratio:.1f}x pdftotext's time) and {ours.megabytes:.0f} MB{warns}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdfs", nargs="*", type=Path, metavar="PDF", help="your own files, gzipped or not")
    parser.add_argument("--binary", type=Path, default=BINARY)
    arguments = parser.parse_args()
    if missing := [program for program in ["pdftotext", "time", str(arguments.binary)] if not shutil.which(program)]:
        parser.error(f"not found: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        for pdf in arguments.pdfs or made_pdfs(Path(scratch)):
            print(compare(pdf, arguments.binary, Path(scratch)))


if __name__ == "__main__":
    main()
