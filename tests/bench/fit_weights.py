#!/usr/bin/python3
"""Fit the signals' weights in query/rank/weights.c to evaluation sets; check them by leaving each set out.

A set is a folder with kb/, entries.jsonl and queries.jsonl; docs/ranking.md describes them.
"""

import argparse
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from evaluation_set import EvaluationSet, Row, rows_of

Array = NDArray[np.float64]

# Pulls the weights towards zero, so that a few hundred queries cannot push one far.
PENALTY = 0.0003
DOUBT = 0.02
STEPS = 20
# The sets have too few cases of these; the tests in tests/cli/test_ranking.py decide them.
SET_BY_HAND = {"section", "unanswered"}


@dataclass
class Query:
    set_name: str
    is_typed: bool
    signals: Array  # a row for each candidate
    is_right: Array


def ask(build: Path, folder: Path, queries: list[Row]) -> list[Row]:
    batch = "".join(json.dumps({"id": q["id"], "text": q["text"]}) + "\n" for q in queries)
    with tempfile.TemporaryDirectory() as scratch:
        index = f"{scratch}/index.db"
        subprocess.run([build / "kbc", "build", folder / "kb", "-o", index], capture_output=True, check=True)
        argv = [str(build / "kbq"), "--batch", "--explain", "-n", "30", "-i", index]
        return rows_of(subprocess.run(argv, input=batch, text=True, capture_output=True, check=True).stdout)


def load(build: Path, folder: Path, weights: dict[str, float]) -> list[Query]:
    """The queries that have an answer. `weights` is given those of the build."""
    data = EvaluationSet(folder)
    known = [query for query in data.queries if query["expect"]]
    loaded = []
    for query, reply in zip(known, ask(build, folder, known)):
        results = reply["results"]
        if not results:
            continue
        weights.update({signal["name"]: signal["weight"] for signal in results[0]["signals"]})
        values = np.array([[signal["value"] for signal in result["signals"]] for result in results])
        is_right = np.array([data.is_right(query, result) for result in results], float)
        loaded.append(Query(folder.name, query["kind"] == "words", values, is_right))
    return loaded


def shares(queries: list[Query]) -> Array:
    """Each set counts the same, as in the mean that is reported."""
    sets = [q.set_name for q in queries]
    return np.array([1 / sets.count(name) / len(set(sets)) for name in sets])


def newton_step(weights: dict[str, float], gradient: Array, curvature: Array) -> dict[str, float]:
    names, values = list(weights), np.array(list(weights.values()))
    free = np.array([name not in SET_BY_HAND for name in names])
    penalty = PENALTY * np.ones(len(names))
    step = np.linalg.solve((curvature + np.diag(penalty))[free][:, free], (gradient + penalty * values)[free])
    values[free] -= step / 2
    return dict(zip(names, values))


def vector(weights: dict[str, float]) -> Array:
    return np.array(list(weights.values()))


def fit_ranking(queries: list[Query], weights: dict[str, float]) -> dict[str, float]:
    """Softmax over each query's candidates. A doubtful label costs a bounded loss, so it is given up."""
    usable = [q for q in queries if q.is_right.any()]
    for _ in range(STEPS):
        gradient, curvature = np.zeros(len(weights)), np.zeros((len(weights), len(weights)))
        for query, share in zip(usable, shares(usable)):
            odds = np.exp(query.signals @ vector(weights))
            chance = odds / odds.sum()
            centred = query.signals - chance @ query.signals
            right = chance * query.is_right
            gradient -= share * (right @ centred) / (right.sum() + DOUBT)
            curvature += share * (centred.T * chance) @ centred
        weights = newton_step(weights, gradient, curvature)
    return weights


def figures(queries: list[Query], ranking: Array) -> list[float]:
    """hit@1, hit@5 and words@5 by score alone; kbq also puts its matches first."""
    def share_within(depth: int, is_typed: bool) -> float:
        asked = [q for q in queries if q.is_typed == is_typed]
        hits = [q.is_right[np.argsort(-q.signals @ ranking)[:depth]].any() for q in asked]
        return float(np.mean(hits)) if hits else float("nan")

    return [share_within(1, False), share_within(5, False), share_within(5, True)]


def print_table(title: str, rows: dict[str, list[float]]) -> None:
    print(f"{title:<18}   hit@1   hit@5 words@5")
    for name, row in {**rows, "mean": np.nanmean(list(rows.values()), axis=0)}.items():
        print(f"{name:<18}" + "".join(f"{value:8.3f}" for value in row).replace("nan", "  -"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds kbc and kbq")
    parser.add_argument("sets", type=Path, nargs="+")
    args = parser.parse_args()
    weights: dict[str, float] = {}
    sets = {folder.name: load(args.build, folder, weights) for folder in args.sets}

    def fit(left_out: str) -> Array:
        queries = [q for name, own in sets.items() if name != left_out for q in own]
        return vector(fit_ranking(queries, weights))

    ranking = fit("")
    print("signals:", ", ".join(f"{name} {weight:.1f}" for name, weight in zip(weights, ranking)))
    print_table("fitted to all", {name: figures(own, ranking) for name, own in sets.items()})
    print_table("set left out", {name: figures(own, fit(name)) for name, own in sets.items()})


if __name__ == "__main__":
    main()
