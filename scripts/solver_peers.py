"""The textbook coverage model, with binary variables and default options, in HiGHS and CP-SAT."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor

from corpora import Record


def holders(problem: Record) -> list[list[int]]:
    held: list[list[int]] = [[] for _ in problem["weights"]]
    for index, sentence in enumerate(problem["sentences"]):
        for concept in sentence["concepts"]:
            held[concept].append(index)
    return held


def highs(problem: Record, seconds: float) -> tuple[float, bool]:
    import highspy

    model = highspy.Highs()
    for option, value in {"output_flag": False, "threads": 1, "time_limit": float(seconds)}.items():
        model.setOptionValue(option, value)
    costs = [sentence["cost"] for sentence in problem["sentences"]]
    for column, weight in enumerate([0] * len(costs) + problem["weights"]):
        model.addCol(-weight, 0, 1, 0, [], [])
        model.changeColIntegrality(column, highspy.HighsVarType.kInteger)
    model.addRow(0, problem["budget"], len(costs), list(range(len(costs))), costs)
    for column, held in enumerate(holders(problem), len(costs)):
        model.addRow(-highspy.kHighsInf, 0, len(held) + 1, [column, *held], [1] + [-1] * len(held))
    started = time.process_time()
    model.run()
    return time.process_time() - started, model.getModelStatus() == highspy.HighsModelStatus.kOptimal


def cp_sat(problem: Record, seconds: float) -> tuple[float, bool]:
    from ortools.sat.python import cp_model

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, seconds
    chosen, covered = ([model.new_bool_var("") for _ in problem[key]] for key in ["sentences", "weights"])
    model.add(sum(s["cost"] * x for s, x in zip(problem["sentences"], chosen, strict=True)) <= problem["budget"])
    for y, held in zip(covered, holders(problem), strict=True):
        model.add(y <= sum(chosen[index] for index in held))
    model.maximize(sum(weight * y for weight, y in zip(problem["weights"], covered, strict=True)))
    started = time.process_time()
    status = solver.solve(model)
    return time.process_time() - started, status == cp_model.OPTIMAL


def time_each(name: str, problems: list[Record], seconds: float) -> list[tuple[float, bool]]:
    """Each problem's CPU time without building its model, and whether it was proved.

    Both packages carry a HiGHS library, and the two cannot share a process.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        return list(worker.map({"highs": highs, "cp-sat": cp_sat}[name], problems, [seconds] * len(problems)))
