"""Sets covsum's sentence encoder beside others.

    python scripts/encoder_study.py speed     CPU time and memory beside ONNX Runtime, on the same sentences
    python scripts/encoder_study.py vectors   writes sentence-transformers' own vectors, for the tests

`speed` needs onnxruntime, tokenizers and huggingface-hub, and `vectors` sentence-transformers.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

from corpora import BINARY, ROOT, SHARED, corpus_path, read_lines

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_AS_ONNX = "Xenova/all-MiniLM-L6-v2"
BATCH = 32
# The last is longer than either model reads.
TEXTS = [
    "Yes.",
    "How old must I be to rent a boat?",
    "L’été dernier, le vieux pont de Valcreuse a été fermé à 18 h 30.",
    "新桥工程将于十月开工。",
    "Паром стоит £2.50 🙂 <b>x_y</b>",
    " ".join(f"Pier {number} was mended." for number in range(60)),
]


def write_vectors() -> None:
    from sentence_transformers import SentenceTransformer

    stored = {}
    for model in [ENGLISH, MULTILINGUAL]:
        vectors = SentenceTransformer(model).encode(TEXTS, normalize_embeddings=True).tolist()
        stored[model] = [[text, [round(part, 4) for part in own]] for text, own in zip(TEXTS, vectors, strict=True)]
    text = json.dumps(stored, ensure_ascii=False, separators=(",", ":")).replace("]],[", "]],\n[")
    (ROOT / "tests" / "fixtures" / "encoder_vectors.json").write_text(text + "\n", encoding="utf-8")


def onnx_seconds(sentences: list[str]) -> float:
    """On one thread, in batches of like length. Loading the model is not counted."""
    import numpy
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Padding, Tokenizer, Truncation

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(ENGLISH_AS_ONNX, "onnx/model.onnx"), options)
    tokeniser = Tokenizer.from_file(hf_hub_download(ENGLISH, "tokenizer.json")).compile()
    ordered = sorted(sentences, key=lambda sentence: len(tokeniser.encode(sentence, padding=None)))
    start = time.process_time()
    for first in range(0, len(ordered), BATCH):
        batch = tokeniser.encode_batch(ordered[first : first + BATCH], padding=Padding(), truncation=Truncation(256))
        ids, mask = numpy.array([own.ids for own in batch]), numpy.array([own.attention_mask for own in batch])
        session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})
    return time.process_time() - start


def whole_run(binary: Path, lines: Path, model: str) -> tuple[float, float]:
    """The CPU seconds and the megabytes of a summary on all cores, loading included."""
    command: list[str | Path] = [binary, "summarise", lines, "--one-per-line", "--query=data", f"--embeddings={model}"]
    _, status, usage = os.wait4(subprocess.Popen([*command, "--quiet"], stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise SystemExit(f"covsum failed with {model}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def compare_speed(binary: Path, data: Path) -> None:
    papers = {topic["documents"][0] for topic in read_lines(corpus_path(data, "queries/qasper"))}
    sentences = sorted(
        {own.strip() for paper in papers for line in paper.split("\n") for own in line.split(". ")} - {""}
    )
    with tempfile.TemporaryDirectory() as folder:
        lines = Path(folder) / "sentences.txt"
        lines.write_text("\n".join(sentences), encoding="utf-8")
        runs = {model: whole_run(binary, lines, model) for model in [ENGLISH, MULTILINGUAL]}
    for model, (seconds, megabytes) in runs.items():
        print(f"{model}: {len(sentences)} sentences in {seconds:.1f} s of CPU and {megabytes:.0f} MB")
    print(f"{ENGLISH} takes {runs[ENGLISH][0] / onnx_seconds(sentences):.2f} times ONNX Runtime's CPU time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["speed", "vectors"])
    parser.add_argument("--data", type=Path, default=SHARED, help="the folder that holds corpora/")
    parser.add_argument("--binary", type=Path, default=BINARY)
    arguments = parser.parse_args()
    if arguments.task == "vectors":
        write_vectors()
    else:
        compare_speed(arguments.binary, arguments.data)


if __name__ == "__main__":
    main()
