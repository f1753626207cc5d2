"""An evaluation set: a folder with kb/, entries.jsonl and queries.jsonl, as docs/ranking.md describes."""

import itertools
import json
import random
from pathlib import Path
from typing import Any, Iterator

Row = dict[str, Any]

# An entry may be found this many lines above its label: a rule or an anchor often stands over a title.
START_SLACK = 2


def rows_of(text: str) -> list[Row]:
    return [json.loads(line) for line in text.split("\n") if line.strip()]


class EvaluationSet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries = rows_of((folder / "entries.jsonl").read_text(encoding="utf-8"))
        self.queries = rows_of((folder / "queries.jsonl").read_text(encoding="utf-8"))
        self.by_id = {entry["id"]: entry for entry in self.entries}

    def texts(self) -> Iterator[str]:
        for path, entries in itertools.groupby(self.entries, lambda entry: str(entry["path"])):
            lines = (self.folder / "kb" / path).read_text(encoding="utf-8").split("\n")
            yield from ("\n".join(lines[e["first_line"] - 1:e["last_line"]]) for e in entries)

    def is_right(self, query: Row, result: Row) -> bool:
        return any(
            result["path"] == e["path"] and e["first_line"] - START_SLACK <= result["line"] <= e["last_line"]
            for e in map(self.by_id.__getitem__, query["expect"])
        )


def make_up(folder: Path, count: int) -> None:
    """Writes a repeatable set in a made-up language whose words are as unevenly common as real ones."""
    rng = random.Random(1)
    syllables = [consonant + vowel for consonant in "bdgklmnprstvz" for vowel in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(20000)]
    odds = list(itertools.accumulate(1 / (rank + 10) for rank in range(len(words))))

    def phrase(length: int, joint: str = " ") -> str:
        return joint.join(rng.choices(words, cum_weights=odds, k=length))

    frames = [f'  File "/opt/{phrase(3, "/")}.py", line {n}, in {phrase(2, "_")}' for n in range(3000)]
    errors = [f"RuntimeError: {phrase(8)}" for _ in range(count)]
    entries = []
    for number, error in enumerate(errors):
        log = "\n".join([*rng.choices(frames, k=8), error])
        text = f"# {phrase(6)}\n\n## Question\n\n```\n{log}\n```\n\n## Answer\n\n{phrase(40)}.\n"
        path = folder / "kb" / str(number // 1000) / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        entries.append({"id": str(number), "path": f"{path.parent.name}/{path.name}", "first_line": 1,
                        "last_line": text.count("\n")})
    queries: list[Row] = []
    for number in rng.sample(range(count), 10):
        trace, chatter = rng.choices(frames, k=29), [f"step {n}: {phrase(6)}" for n in range(4999)]
        known = [str(number)]
        cases: list[tuple[list[str], list[str]]]
        cases = [([], known), (trace, known), (chatter, known), (trace, [])]
        for lines, expect in cases:
            text = "\n".join([*lines, errors[number] if expect else f"RuntimeError: {phrase(8)}"])
            queries.append({"id": str(len(queries)), "text": text, "expect": expect, "kind": "log"})
    for name, rows in (("entries", entries), ("queries", queries)):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
