"""What differs between two runs of a program never changes the top result. Seeded, so a failure repeats."""

import json
import random
import re

from harness import ROOT, Case, run
from ranking_cases import CASES, SOURCES

ROUNDS = 20
USERS = ["ann", "Bo Li", "cudnn", "error", "张伟", "svc-build_07", "password", "j.doe"]
HOMES = ["/home/{}/work/", "/Users/{}/work/", "C:\\Users\\{}\\work\\"]
TIMES = ["{y}-{m:02}-{d:02}T{H:02}:{M:02}:{S:02}.{f}Z", "[{y}/{m:02}/{d:02} {H:02}:{M:02}:{S:02}]",
         "{m:02}-{d:02} {H:02}:{M:02}:{S:02}.{f}", "[{H:02}:{M:02}:{S:02},{f}]"]


def as_in_one_run(log, form, rng):
    """`form` picks the formats, which belong to the program; `rng` the values, which belong to the run."""
    home = HOMES[form % len(HOMES)].format(rng.choice(USERS))
    lines = [f"loading {home}settings.toml at 0x{rng.getrandbits(48):x}", *log.split("\n"),
             f"closing {'.'.join(str(rng.randrange(256)) for _ in range(4))}:{rng.randrange(65536)}"]
    for at, line in enumerate(lines):
        time = TIMES[form].format(y=rng.randint(1999, 2040), m=rng.randint(1, 12), d=rng.randint(1, 28),
                                  H=rng.randrange(24), M=rng.randrange(60), S=rng.randrange(60),
                                  f=rng.randrange(1000))
        line = line.replace("/opt/venv/", home)
        if rng.random() < 0.5 and "\x1b" not in line and "{" not in line:
            line = re.sub(r"\w+", lambda word: f"\x1b[1;3{rng.randrange(8)}m{word[0]}\x1b[0m", line)
        lines[at] = f"{time} {line}"
    return rng.choice(["\n", "\r\n", "\r"]).join(lines) + rng.choice(["", "\n"])


class Properties(Case):
    def test_times_addresses_user_names_colours_and_line_ends_do_not_matter(self):
        index = self.build(SOURCES)
        starter = self.dir / "starter.db"
        self.assertEqual(run("kbc", "build", ROOT / "kb", "-o", starter).returncode, 0)
        rng = random.Random(1)
        rows = [{"id": [name, form], "text": as_in_one_run(log, form, rng)}
                for name, (log, _) in CASES.items() if len(log) < 5000
                for form in range(len(TIMES)) for _ in range(ROUNDS // len(TIMES))]
        done = run("kbq", "-i", index, "-i", starter, "--batch", "-n", 1,
                   stdin="".join(json.dumps(row) + "\n" for row in rows))
        tops = {}
        for reply in map(json.loads, done.stdout.splitlines()):
            tops.setdefault(tuple(reply["id"]), set()).add((reply["results"][0]["id"], reply["matched"]))
        self.assertEqual(len(tops) * ROUNDS // len(TIMES), len(rows))
        self.assertEqual({case: found for case, found in tops.items() if len(found) > 1}, {})
