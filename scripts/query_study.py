"""Does a query made from a reference's first sentence raise ROUGE against the rest of that reference?"""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from corpora import BINARY, BUDGETS, SHARED, corpus_path, read_lines, toml_table, write_lines


def study(corpus: str, scratch: Path) -> None:
    topics, answers = read_lines(corpus_path(SHARED, corpus)), []
    for topic in topics:
        query, *rest = re.split(r"(?<=[.!?])\s+", topic["references"][0].strip(), maxsplit=1)
        topic["references"] = rest
        command = [str(BINARY), "batch", "-", f"--words={BUDGETS[corpus]}", "--effort=0.1", f"--query={query}"]
        answers.append(json.loads(subprocess.check_output(command, input=json.dumps(topic), text=True)))
    config = [
        'metrics = ["rouge-2", "rouge-1-content"]\nbaseline = "default"\n',
        toml_table("corpus", path=str(write_lines(scratch / f"{corpus}.jsonl", topics)), words=BUDGETS[corpus]),
        toml_table("system", name="default", effort=0.1),
        toml_table("system", name="with the query", file=str(write_lines(scratch / "answers.jsonl", answers))),
    ]
    (scratch / "config.toml").write_text("\n".join(config))
    subprocess.run([BINARY, "experiment", scratch / "config.toml", "--out", scratch, "--quiet"], check=False)


if __name__ == "__main__":
    for name in ["squality", "fredsum"]:
        with tempfile.TemporaryDirectory() as folder:
            study(name, Path(folder))
