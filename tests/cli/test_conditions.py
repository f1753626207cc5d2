"""Authors' conditions: how they are written, what kbc says of mistakes, and what they do to a verdict."""

import json
import shutil

from harness import ROOT, Case, run
from kbq_case import FONT_ERROR, LOCK_ERROR, SENSOR_ERROR

KEYS = ("requires", "excludes", "applies_to", "superseded_by", "updated", "owner")


def entry(name, conditions="", log=LOCK_ERROR):
    """The conditions start on line 3."""
    body = f"# Trouble\n\n## Question\n\n```\n{log}\n```\n\n## Answer\n\nMend {name}.\n"
    return {f"{name}.md": f"---\nid: {name}\n{conditions}\n---\n{body}"}


class ConditionsCase(Case):
    def shown(self, index, name):
        [result] = json.loads(run("kbq", "-i", index, "--json", "--show", name).stdout)["results"]
        return {key: result[key] for key in KEYS if result[key]}

    def warnings(self, sources):
        shutil.rmtree(self.dir / "kb", ignore_errors=True)
        for path, text in sources.items():
            self.write(f"kb/{path}", text)
        done = run("kbc", "build", "kb", "-o", "kb.db", cwd=self.dir)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [line for line in done.stderr.splitlines() if ": warning: " in line]

    def assert_read_as(self, key, cases):
        sources = {}
        for number, typed in enumerate(cases):
            sources.update(entry(f"e{number}", f"{key}: {typed}"))
        self.assertEqual(self.warnings(sources), [])
        read = {typed: self.shown(self.dir / "kb.db", f"e{n}").get(key) for n, typed in enumerate(cases)}
        self.assertEqual(read, cases)


class Writing(ConditionsCase):
    def test_phrases(self):
        self.assert_read_as("requires", {
            "flexlm": ["flexlm"],
            "sorry, no seats": ["sorry, no seats"],
            "[flexlm, 'error: -15', FlexLM]": ["flexlm", "error: -15"],
            "\n  - one\n  - 137": ["one", "137"],
            "|\n  one\n  two": ["one", "two"],
            "": None,
            "null": None,
        })

    def test_ranges(self):
        self.assert_read_as("applies_to", {
            "torch>=2.6,<3": ["torch >= 2.6, < 3"],
            "[torch>=2.6,<3, cuda 12]": ["torch >= 2.6, < 3", "cuda == 12"],
            "torch >=2.6 <3; python>3.9 and torch != 2.7": ["torch >= 2.6, < 3, != 2.7", "python > 3.9"],
            "torch==2.6.*": ["torch == 2.6"],
            "torch 2.x": ["torch == 2"],
            "torch v2.6.0+cu121": ["torch == 2.6.0"],
            "torch 2.6+": ["torch >= 2.6"],
            "torch 2.6 or later": ["torch >= 2.6"],
            "torch ≥ 2.6.0rc1": ["torch >= 2.6.0"],
            "torch 2.6 及以上": ["torch >= 2.6"],
            "torch 2.9-2.10": ["torch >= 2.9, <= 2.10"],
            "torch 2.5, 2.6": ["torch == 2.5 or == 2.6"],
            "torch <2 || >=2.6": ["torch < 2 or >= 2.6"],
            "torch (~=2.6.1)": ["torch >= 2.6.1, < 2.7"],
            "'@angular/core@^17.1'": ["@angular/core >= 17.1, < 18"],
            "python3.11": ["python == 3.11"],
            "urllib3 < 2": ["urllib3 < 2"],
            "Visual Studio 2019": ["Visual Studio == 2019"],
            "\n  torch: '>= 2.10'\n  node.js: 20": ["torch >= 2.10", "node.js == 20"],
        })

    def test_dates(self):
        first = ("2026-03-01", "2026/3/1", "20260301", "2026-03-01T09:30:00Z", "2026年3月1日", "01.03.2026",
                 "March 1, 2026", "Sun, 1st Mar 2026 10:00")
        others = {"3/25/2026": "2026-03-25", "25/3/2026": "2026-03-25", "March 2026": "2026-03"}
        self.assert_read_as("updated", {**dict.fromkeys(first, "2026-03-01"), **others})

    def test_toml(self):
        toml = ('+++\nid = "a"\nrequires = [\n  "flexlm",\n]\nexcludes = "drained"\n'
                'applies-to = { torch = ">=2.6" }\nupdated = 2026-03-01\nowner = ["ann", "bo"]\n+++\n')
        index = self.build({"a.md": toml + "# Why?\n\nBecause.\n"})
        self.assertEqual(self.shown(index, "a"), {
            "requires": ["flexlm"], "excludes": ["drained"], "applies_to": ["torch >= 2.6"],
            "updated": "2026-03-01", "owner": "ann, bo"})

    def test_a_comment_adds_to_the_front_matter_for_its_own_entry(self):
        faq = ("---\nrequires: ledger\nowner: ops\n---\n# FAQ\n\n"
               "## Why one?\n<!--\nrequires: [flexlm]\nowner: licences\n-->\n\nBecause.\n\n"
               "## Why two? <!-- excludes: drained -->\n\nBecause.\n\n"
               "## Why three?\n\n{/* applies_to: torch 2.6\n    updated：2026-03-01 */}\n\nBecause.\n\n"
               "## Why four?\n\n<!-- TODO: shorten -->\nWrite `<!-- owner: x -->`, or:\n\n"
               "```\n<!-- requires: y -->\n```\n")
        self.assertEqual(self.warnings({"faq.md": faq}), [])
        shared = {"requires": ["ledger"], "owner": "ops"}
        for name, own in {
            "one": {"requires": ["ledger", "flexlm"], "owner": "licences"},
            "two": {"excludes": ["drained"]},
            "three": {"applies_to": ["torch == 2.6"], "updated": "2026-03-01"},
            "four": {},
        }.items():
            self.assertEqual(self.shown(self.dir / "kb.db", f"faq:why-{name}"), {**shared, **own})
        shown = run("kbq", "-i", self.dir / "kb.db", "--json", "--show", "faq:why-one")
        self.assertEqual(json.loads(shown.stdout)["results"][0]["answer"], "Because.")

    def test_show_prints_them_all(self):
        conditions = ("requires: flexlm\nexcludes: drained\napplies_to: torch 2.6\nsuperseded_by: b\n"
                      "updated: 2026-03-01\nowner: ops")
        report = run("kbq", "-i", self.build({**entry("a", conditions), **entry("b")}), "--show", "a").stdout
        for expected in ("Requires in the log\n  - flexlm", "Excludes a log with\n  - drained",
                         "Applies to torch == 2.6", "Superseded by b", "Updated 2026-03-01", "Owner   ops"):
            self.assertIn(expected, report)

    def test_an_upgrade_keeps_them(self):
        index = self.build(entry("a", "requires: flexlm\napplies_to: torch 2.6\nowner: ops"))
        built = index.read_bytes()
        self.assertEqual(run("kbc", "upgrade", index).returncode, 0)
        self.assertTrue(index.read_bytes() == built)


class Mistakes(ConditionsCase):
    def test_a_malformed_condition_is_ignored_with_a_warning(self):
        for typed, problem in {
            "applies_to: 2.6": "names no package",
            "applies_to: torch": "lacks a version",
            "applies_to: torch >= banana": "lacks a version",
            "applies_to: torch >> 2": "lacks a version",
            "applies_to: torch >= 3, < 2": "leaves no version",
            "applies_to: torch 2 or jax 1": "between two packages",
            "applies_to: torch >= 2.6 ?": "cannot be read",
            "updated: last week": "not one clear date",
            "updated: 2026-02-30": "not one clear date",
            "updated: 01/03/2026": "not one clear date",
            "requires: [error: -15]": "not a plain phrase",
            "requires: error: -15 [": "broken front matter",
            "excludes: " + "long " * 50: "over 200 bytes",
            "superseded_by: [b, c]": "several values",
        }.items():
            with self.subTest(typed):
                [warning] = self.warnings(entry("a", typed))
                self.assertRegex(warning, f"^kb/a.md:3: warning: .*{problem}")
                if "broken" not in problem:
                    self.assertEqual(self.shown(self.dir / "kb.db", "a"), {})

    def test_a_mistake_in_a_comment_has_its_line(self):
        for comment, line, problem in (
            ("<!--\nowner: ops\nupdated: soon\n-->\nBecause.", 9, "not one clear date"),
            ("<!-- owner: ops\nrequire: x -->\nBecause.", 8, '"require" is no condition'),
            ("<!-- requires: [x -->\nBecause.", 7, "broken conditions"),
            ("<!-- requires:x -->\nBecause.", 7, "space after the colon"),
            ("<!-- requires: x\n\nBecause.", 7, "never end"),
            ("Because.\n\n<!-- requires: x -->", 9, "in no entry"),
        ):
            with self.subTest(comment):
                faq = f"---\ntags: [a]\n---\n# FAQ\n\n## Why?\n{comment}\n## How?\n\nSo.\n"
                [warning] = self.warnings({"faq.md": faq})
                self.assertRegex(warning, f"^kb/faq.md:{line}: warning: .*{problem}")

    def test_a_phrase_cannot_be_both_required_and_excluded(self):
        [warning] = self.warnings(entry("a", "requires: flexlm\nexcludes: FlexLM"))
        self.assertRegex(warning, "^kb/a.md:4: .*also required")

    def test_a_successor_must_exist_and_end_its_chain(self):
        sources = {}
        for name, successor in dict(a="z", b="c", c="b", d="d", e="gone", f="b", z="").items():
            sources.update(entry(name, f"superseded_by: {successor}"))
        self.assertEqual([warning.split(",")[0].split(";")[0] for warning in self.warnings(sources)], [
            'kb/b.md:3: warning: superseded_by "c" goes in a circle',
            'kb/c.md:3: warning: superseded_by "b" goes in a circle',
            'kb/d.md:3: warning: superseded_by "d" goes in a circle',
            'kb/e.md:3: warning: superseded_by "gone" names no entry of these sources'])
        self.assertEqual(run("kbc", "build", "--strict", "kb", "-o", "kb.db", cwd=self.dir).returncode, 1)
        self.assertRegex(run("kbc", "check", "kb", cwd=self.dir).stdout, "kb/e.md:3: .*names no entry")


class Verdicts(ConditionsCase):
    def results(self, log, *indexes):
        options = [word for index in indexes for word in ("-i", index)]
        return json.loads(run("kbq", *options, "--json", "--explain", stdin=log).stdout)["results"]

    def matches(self, log, *indexes):
        results = self.results(log, *indexes)
        return [(result["id"], result["replaces"]) for result in results if result["matched"]]

    def test_a_condition_is_decided_by_any_line_of_a_long_log(self):
        letters = str.maketrans("0123456789", "ghjkmnpqrs")
        dull = "".join(f"copied part {str(number).translate(letters)}\n" for number in range(6000))
        for condition, allowing, refusing, reason in (
            ("requires: [flexlm, seat]", "FlexLM seat", "a seat", 'requires "flexlm", which the log lacks'),
            ("excludes: being drained", "drained", "Being drained", 'it excludes "being drained", which'),
            ("applies_to: torch>=2.6", "torch 2.10.0", "torch 2.1.0", ">= 2.6, and the log shows 2.1.0"),
        ):
            with self.subTest(condition):
                index = self.build(entry("a", condition))
                self.assertEqual(self.matches(f"{dull}{allowing}\n{dull}{LOCK_ERROR}", index), [("a", None)])
                [refused] = self.results(f"{dull}{refusing}\n{dull}{LOCK_ERROR}", index)
                self.assertFalse(refused["matched"])
                self.assertIn(reason, refused["reason"])

    def test_the_range_is_shown_where_the_log_has_no_version(self):
        done = run("kbq", "-i", self.build(entry("a", "applies_to: torch>=2.6,<3")), LOCK_ERROR)
        self.assertEqual(done.returncode, 0)
        self.assertIn("Applies to torch >= 2.6, < 3\n", done.stdout)

    def test_each_index_has_its_conditions_watched_even_beside_format_1(self):
        indexes = (self.build(entry("a", "requires: flexlm"), "a.db"),
                   ROOT / "tests/released/format-1/index.db",
                   self.build(entry("b", "requires: atlas", FONT_ERROR), "b.db"))
        self.assertEqual(self.matches(f"flexlm\n{LOCK_ERROR}", *indexes), [("a", None)])
        self.assertEqual(self.matches(FONT_ERROR, *indexes), [("b", None)])

    def test_one_row_of_a_batch_does_not_satisfy_the_next(self):
        rows = "".join(json.dumps({"text": text}) + "\n" for text in (f"flexlm\n{LOCK_ERROR}", LOCK_ERROR))
        done = run("kbq", "-i", self.build(entry("a", "requires: flexlm")), "--batch", stdin=rows)
        self.assertEqual([json.loads(line)["matched"] for line in done.stdout.splitlines()], [True, False])

    def test_the_last_successor_that_exists_is_given(self):
        old = self.build({**entry("a", "superseded_by: b"), **entry("b", "superseded_by: c", FONT_ERROR)})
        new = self.build(entry("c", "", SENSOR_ERROR), "new.db")
        self.assertEqual(self.matches(LOCK_ERROR, old), [("b", "a")])
        self.assertEqual(self.matches(LOCK_ERROR, new, old), [("c", "a")])

    def test_an_entry_in_a_circle_is_given_itself(self):
        index = self.build({**entry("a", "superseded_by: b"), **entry("b", "superseded_by: a", FONT_ERROR)})
        self.assertEqual(self.matches(LOCK_ERROR, index), [("a", None)])
