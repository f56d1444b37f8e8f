"""Fits the models that read judgments, and scores them with each family of courts left out of the fit in turn.

    cargo build --release --features fitting
    python scripts/fit_judgments.py --out results/judgments [--write]

Needs numpy and scipy, and the public data in ../shared. With --write, build again to take the new weights in.
"""

import argparse
import shutil
from pathlib import Path

from corpora import BINARY, ROOT, SHARED
from judgments import data, measure
from judgments.models import Fitter

# Each builds on those before it.
MODELS = ["kind", "wording", "context", "worth", "heading"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, help="a folder for each fold's weights and the scores")
    parser.add_argument("--data", type=Path, default=SHARED)
    parser.add_argument("--binary", type=Path, default=BINARY)
    parser.add_argument("--models", nargs="*", choices=MODELS, default=MODELS, help="fit only these, and keep the rest")
    parser.add_argument(
        "--leave-out", nargs="*", choices=data.SCHEMES, default=data.SCHEMES, help="what each fold lacks"
    )
    parser.add_argument("--score", nargs="*", metavar="CORPUS", help="score only these, such as documents or uk_abs")
    parser.add_argument("--phrases", action="store_true", help="list the cues' phrases that few judgments have")
    parser.add_argument("--write", action="store_true", help="put the weights that were fitted on everything into src/")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    cases = data.cases(options.data)
    fitter = Fitter(options.binary, options.out.resolve(), list(cases), options.leave_out)
    if options.models:
        fitter.add_forms()
    for model in filter(options.models.__contains__, MODELS):
        print(f"fitting the {model} model", flush=True)
        getattr(fitter, model)()
    for model in MODELS if options.write else []:
        shutil.copy(fitter.out / "all" / f"{model}.bin", ROOT / "src" / "outline" / "model")

    if options.phrases:
        print(*measure.rare_phrases(options.binary, [case for case in cases if case.labels]), sep="\n")

    scored = [case for case in cases if measure.source(case) not in data.OTHER_CORPORA and case.kind != "cover"]
    scored += measure.measured_only(options.data)
    scored = [case for case in scored if options.score is None or measure.source(case) in options.score]
    for scheme in options.leave_out:
        runner = measure.Runner(options.binary, fitter.out, scheme)
        scores = "\n".join(measure.report(runner, scored, options.out / f"misses-{scheme}.txt"))
        (options.out / f"scores-{scheme}.txt").write_text(scores + "\n")
        print(f"\nWith {scheme} left out\n{scores}")


if __name__ == "__main__":
    main()
