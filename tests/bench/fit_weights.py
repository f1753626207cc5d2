#!/usr/bin/python3
"""Fit the weights of query/rank/weights.c to evaluation sets, and check them by leaving each set out.

A set is a folder with kb/, entries.jsonl and queries.jsonl; docs/ranking.md describes them.
"""

import argparse
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

import numpy as np
from numpy.typing import NDArray

from evaluation_set import EvaluationSet, Row, rows_of

Array = NDArray[np.float64]

# Pulls the weights towards zero, so that a few hundred queries cannot push one far.
PENALTY = 0.0003
DOUBT = 0.02
STEPS = 20
# The sets have too few cases of these; the tests in tests/cli/test_ranking.py decide them.
SET_BY_HAND = {"other_key", "swapped_word", "section", "unanswered", "verbatim", "calm", "same_code"}
TABLE = (Path(__file__).resolve().parents[2] / "query/rank/weights.c").read_text(encoding="utf-8")


def constant(name: str) -> float:
    return float(TABLE.split(f".{name} = ")[1].split(",")[0])


MIN_RIVAL, RIVAL_TOOL, MAX_LEAD = map(constant, ("min_rival", "rival_tool", "max_lead"))
TWIN, CUT = map(constant, ("twin_verbatim", "match_confidence"))
TOOL = TABLE[:TABLE.index("[KB_SIGNAL_TOOL]")].count("[KB_SIGNAL_")


@dataclass
class Query:
    set_name: str
    name: str
    is_typed: bool
    is_known: bool
    signals: Array  # a row for each candidate
    verdict_signals: Array
    is_right: Array
    deciding_lines: list[Optional[int]]


def ask(build: Path, folder: Path, queries: list[Row]) -> list[Row]:
    batch = "".join(json.dumps({"id": q["id"], "text": q["text"]}) + "\n" for q in queries)
    with tempfile.TemporaryDirectory() as scratch:
        index = f"{scratch}/index.db"
        subprocess.run([build / "kbc", "build", folder / "kb", "-o", index], capture_output=True, check=True)
        argv = [str(build / "kbq"), "--batch", "--explain", "-n", "30", "-i", index]
        return rows_of(subprocess.run(argv, input=batch, text=True, capture_output=True, check=True).stdout)


def load(build: Path, folder: Path, table: dict[str, dict[str, float]]) -> list[Query]:
    data = EvaluationSet(folder)
    loaded = []
    for query, reply in zip(data.queries, ask(build, folder, data.queries)):
        results = reply["results"]
        if not results:
            continue
        values = {}
        for group in ("signals", "verdict_signals"):
            table[group] = {signal["name"]: signal["weight"] for signal in results[0][group]}
            values[group] = np.array([[signal["value"] for signal in r[group]] for r in results])
        is_right = [data.is_right(query, result) for result in results]
        lines = [r["evidence"][0]["query_line"] if r["evidence"] else None for r in results]
        loaded.append(Query(folder.name, query["id"], query["kind"] == "words", bool(query["expect"]),
                            values["signals"], values["verdict_signals"], np.array(is_right, float), lines))
    return loaded


def shares(queries: list[Query]) -> Array:
    """Each set counts the same, as in the mean that is reported."""
    sets = [q.set_name for q in queries]
    return np.array([1 / sets.count(name) / len(set(sets)) for name in sets])


def newton_step(weights: dict[str, float], gradient: Array, curvature: Array) -> dict[str, float]:
    names, values = list(weights), np.array(list(weights.values()))
    free = np.array([name not in SET_BY_HAND for name in names])
    penalty = PENALTY * np.array([name != "base" for name in names])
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


def verdict_inputs(query: Query, ranking: Array, names: list[str]) -> tuple[Array, bool]:
    """The first result's verdict signals under other ranking weights, as verdict.c would give them."""
    scores = query.signals @ ranking
    first = int(scores.argmax())
    verbatim, lines = query.verdict_signals[:, names.index("verbatim")], query.deciding_lines
    others = [i for i in range(len(scores)) if i != first]
    twins = [i for i in others if lines[i] == lines[first] and min(verbatim[i], verbatim[first]) >= TWIN]
    rivals = [scores[i] for i in others if twins != [i]]
    inputs = query.verdict_signals[first].copy()
    near_miss = MIN_RIVAL + RIVAL_TOOL * query.signals[first, TOOL]
    inputs[names.index("lead")] = min(scores[first] - max([near_miss, *rivals]), MAX_LEAD)
    return inputs, bool(query.is_right[first])


def fit_verdict(queries: list[Query], ranking: Array, weights: dict[str, float]) -> dict[str, float]:
    pairs = [verdict_inputs(q, ranking, list(weights)) for q in queries]
    inputs, is_right = np.array([p[0] for p in pairs]), np.array([p[1] for p in pairs])
    share = shares(queries)
    for _ in range(STEPS):
        chance = 1 / (1 + np.exp(-inputs @ vector(weights)))
        curvature = (inputs.T * share * chance * (1 - chance)) @ inputs
        weights = newton_step(weights, inputs.T @ (share * (chance - is_right)), curvature)
    return weights


def figures(queries: list[Query], ranking: Array, verdict: dict[str, float]) -> list[float]:
    """hit@1, hit@5, verdict, trust and words@5."""
    columns: list[list[bool]] = [[] for _ in range(5)]
    for query in queries:
        inputs, is_first = verdict_inputs(query, ranking, list(verdict))
        is_near = bool(query.is_right[np.argsort(-query.signals @ ranking)[:5]].any())
        matched = 1 / (1 + np.exp(-inputs @ vector(verdict))) >= CUT
        if query.is_typed:
            columns[4].append(is_near)
            continue
        if query.is_known:
            columns[0].append(is_first)
            columns[1].append(is_near)
        columns[2].append(matched and is_first if query.is_known else not matched)
        if matched:
            columns[3].append(is_first)
    return [float(np.mean(column)) if column else float("nan") for column in columns]


def print_table(title: str, rows: dict[str, list[float]]) -> None:
    print(f"{title:<18}   hit@1   hit@5 verdict   trust words@5")
    for name, row in {**rows, "mean": np.nanmean(list(rows.values()), axis=0)}.items():
        print(f"{name:<18}" + "".join(f"{value:8.3f}" for value in row).replace("nan", "  -"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds kbc and kbq")
    parser.add_argument("sets", type=Path, nargs="+")
    args = parser.parse_args()
    table: dict[str, dict[str, float]] = {}
    sets = {folder.name: load(args.build, folder, table) for folder in args.sets}

    def fit(left_out: str) -> tuple[Array, dict[str, float]]:
        queries = [q for name, own in sets.items() if name != left_out for q in own]
        ranking = vector(fit_ranking(queries, table["signals"]))
        return ranking, fit_verdict([q for q in queries if not q.is_typed], ranking, table["verdict_signals"])

    ranking, verdict = fit("")
    print("signals:", ", ".join(f"{name} {weight:.1f}" for name, weight in zip(table["signals"], ranking)))
    print("verdict:", ", ".join(f"{name} {weight:.2f}" for name, weight in verdict.items()))
    print_table("fitted to all", {name: figures(own, ranking, verdict) for name, own in sets.items()})
    print_table("set left out", {name: figures(own, *fit(name)) for name, own in sets.items()})


if __name__ == "__main__":
    main()
