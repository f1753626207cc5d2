"""Which entry a log finds, and whether that counts as a match."""

from harness import Case, ask, matches, run
from ranking_cases import CASES, ERRORS, PANIC, SOURCES, TYPED, entry


class Ranking(Case):
    def test_logs_match_their_entries_and_no_others(self):
        index = self.build(SOURCES)
        for behaviour, (log, expected) in CASES.items():
            with self.subTest(behaviour):
                self.assertEqual(matches(ask(index, log)), [expected] if expected else [])

    def test_typed_questions_put_their_entries_first(self):
        index = self.build(SOURCES)
        for behaviour, (question, expected) in TYPED.items():
            with self.subTest(behaviour):
                self.assertEqual([r["id"] for r in ask(index, question)["results"][:1]], [expected])

    def test_the_verdict_holds_for_one_entry_and_for_ten(self):
        for size in (1, 10):
            names = list(ERRORS)[:size]
            index = self.build({f"{name}.md": SOURCES[f"{name}.md"] for name in names}, f"{size}.db")
            for behaviour, (log, expected) in CASES.items():
                with self.subTest(behaviour, size=size):
                    self.assertEqual(matches(ask(index, log)), [expected] if expected in names else [])

    def test_each_of_several_errors_is_matched_and_the_cause_comes_first(self):
        index = self.build(SOURCES)
        names = ["cudnn-h", "long-message", "go-map"]
        for between in ("\n", "\nretrying\n" * 5):
            for order in (names, names[::-1]):
                found = matches(ask(index, between.join(ERRORS[name][1] for name in order)))
                self.assertCountEqual(found, order)
                self.assertEqual(found[0], order[0])

    def test_of_equal_matches_the_answered_entry_comes_first(self):
        index = self.build({"a.md": entry("open", "It panics", PANIC, ""),
                            "b.md": entry("solved", "It panics", PANIC)})
        reply = ask(index, PANIC)
        self.assertEqual([result["id"] for result in reply["results"]], ["solved", "open"])
        self.assertTrue(reply["matched"])

    def test_copies_of_an_entry_are_not_its_rivals(self):
        index = self.build(SOURCES)
        self.assertTrue(ask(index, PANIC, "-i", index, "-i", index)["matched"])

    def test_a_section_ranks_below_an_entry_that_matches_as_well(self):
        page = f"# Maps\n\n## Writing\n\nA map is made with make.\n\n```\n{PANIC}\n```"
        page += "\n\n## Reading\n\nIndex it.\n"
        reply = ask(self.build({"a.md": page, "b.md": SOURCES["go-map.md"]}), PANIC)
        self.assertEqual([result["kind"] for result in reply["results"][:2]], ["entry", "section"])

    def test_the_teams_glossary_joins_its_own_words(self):
        self.write("kb/a.md", entry("jam", "The conveyor jammed", "conveyor jammed"))
        glossary = self.write("glossary.txt", "# Ours\nconveyor = 传送带\n")
        for options, expected in (([], []), (["--glossary", glossary], ["jam"])):
            run("kbc", "build", self.dir / "kb", "-o", self.dir / "x.db", *options)
            self.assertEqual([r["id"] for r in ask(self.dir / "x.db", "传送带")["results"]], expected)

    def test_a_score_is_the_sum_of_the_signals_that_explain_it(self):
        reply = ask(self.build(SOURCES), CASES["Go"][0], "--explain")
        first = reply["results"][0]
        self.assertAlmostEqual(sum(s["value"] * s["weight"] for s in first["signals"]), first["score"], 2)
        self.assertEqual([reading["kind"] for reading in reply["readings"]][:2], ["cause", "stock"])
