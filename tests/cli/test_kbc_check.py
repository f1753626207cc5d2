"""kbc check: lint and regression cases."""

import json
import os
import signal
import subprocess

from harness import BIN, ROOT, Case, environment, run

ZLIB = "pack.c:3:10: fatal error: zlib.h: No such file or directory"
PNG = "draw.c:8:10: fatal error: png.h: No such file or directory"
LAUNCH = "RuntimeError: kernel launch on the default device stream failed during graph replay with error {}"


def entry(name, log, answer="Install it.", more=""):
    head = f"---\nid: {name}\n---\n# About {name}"
    return f"{head}\n\n## Question\n\n```\n{log}\n```\n\n## Answer\n\n{answer}\n\n{more}"


class Checking(Case):
    def setUp(self):
        self.write("kb/zlib.md", entry("zlib-header", ZLIB))
        self.write("kb/png.md", entry("png-header", PNG))
        self.scratch = self.dir / "tmp"
        self.scratch.mkdir()

    def check(self, *args):
        done = run("kbc", "check", "kb", *args, cwd=self.dir, env={"TMPDIR": self.scratch})
        self.assertEqual(list(self.scratch.iterdir()), [])
        return done

    def findings(self):
        rows = map(json.loads, self.check("--json").stdout.splitlines())
        return [(row["path"], row["line"], row["check"]) for row in rows]

    def check_cases(self, text):
        self.write("ci/kb.cases", text)
        return self.check("--cases", "ci/kb.cases")

    def test_sound_entries_pass(self):
        done = self.check("--strict")
        self.assertEqual((done.returncode, done.stdout), (0, ""))
        self.assertIn("Checked 2 entries", done.stderr)

    def test_warnings_fail_only_when_strict(self):
        self.write("kb/zz.md", entry("zlib-header", "error: disk quota exceeded", answer=""))
        done = self.check()
        self.assertEqual(done.returncode, 0)
        self.assertRegex(done.stdout, "kb/zz.md:4: warning: no answer")
        self.assertRegex(done.stdout, "kb/zz.md:4: warning: .*used twice")
        self.assertEqual(self.check("--strict").returncode, 1)
        self.assertEqual(self.check("-q").stdout, "")
        self.assertEqual(self.check("--strict", "--exclude", "zz.md").returncode, 0)

    def test_an_unreadable_source_fails(self):
        (self.dir / "kb/gone.md").symlink_to("nowhere")
        self.assertEqual(self.findings(), [("kb/gone.md", 1, "source")])
        self.assertEqual(self.check().returncode, 1)

    def test_the_same_error_under_another_title_is_a_duplicate(self):
        self.write("kb/a.md", entry("first", "[rank0]: " + LAUNCH.format(700)))
        self.write("kb/b.md", entry("second", "[rank3]: " + LAUNCH.format(700), "Update the driver."))
        self.assertEqual(self.findings(), [("kb/b.md", 4, "near-duplicate")])
        self.assertIn("kb/a.md:4", self.check().stdout)

    def test_siblings_are_not_duplicates(self):
        for code in (700, 719, "overflow", "timeout"):
            self.write(f"kb/{code}.md", entry(f"launch-{code}", LAUNCH.format(code)))
        self.assertEqual(self.findings(), [])

    def test_another_path_is_the_same_failure_and_another_name_is_not(self):
        message = "/srv/{}/app.py:3: LookupError: the workspace plugin registry has no entry called '{}'"
        self.write("kb/a.md", entry("first", message.format("shop", "pdf")))
        self.write("kb/b.md", entry("second", message.format("mail", "svg")))
        self.assertEqual(self.findings(), [])
        self.write("kb/c.md", entry("third", message.format("blog", "svg")))
        self.assertEqual(self.findings(), [("kb/c.md", 4, "near-duplicate")])

    def test_also_seen_blocks_are_cases(self):
        seen = "## Also seen as\n\nWhen linking:\n\n```\nld: error: unable to find library -lbrotli\n```\n"
        self.write("kb/link.md", entry("brotli", "error: brotli is missing", more=seen))
        done = self.check()
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("1 case:", done.stderr)
        self.write("kb/link.md", entry("brotli", "error: brotli is missing", more=seen + "\n```\n???\n```\n"))
        self.assertEqual(self.findings(), [("kb/link.md", 4, "case")])
        self.assertEqual(self.check().returncode, 1)

    def test_the_cases_in_the_manual_pass(self):
        self.write("ci/logs/green-build.log", "All 12 targets are up to date\n".encode("utf-16"))
        manual = (ROOT / "docs/maintaining.md").read_text()
        done = self.check_cases(manual.split("```text\n")[1].split("```")[0])
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn("3 cases", done.stderr)

    def test_failed_cases(self):
        for text, problem in [
            (f"%% must-find png-header\n{ZLIB}", "must find png-header but finds zlib-header"),
            (f"%% must-not-find zlib-header\r\n{ZLIB}\r\n", "must not find zlib-header"),
            (f"%% must-find-nothing\n{ZLIB}", "must find nothing but finds zlib-header"),
            (f"%% must-not-find renamed\n{ZLIB}", "no entry has the id renamed"),
            ("%% must-find-nothing\n%% log gone.log", "cannot read ci/gone.log"),
        ]:
            with self.subTest(problem):
                done = self.check_cases(text)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stdout, f"^ci/kb.cases:1: .*{problem}")

    def test_malformed_case_files(self):
        for text, problem in [
            ("", "1: there is no case"),
            ("\nstray", "2: this text belongs to no case"),
            ("%% must-fnid x\nlog", "1: unknown word"),
            ("%% must-find\nlog", "1: the id is missing"),
            ("%% must-find x\n", "1: this case has no log"),
            ("%% must-find x\nlog\n%% log a.log", "3: a case takes one log"),
        ]:
            with self.subTest(problem):
                done = self.check_cases(text)
                self.assertEqual(done.returncode, 2)
                self.assertIn(f"ci/kb.cases:{problem}", done.stderr)

    def test_a_killed_check_leaves_nothing(self):
        self.write("kb.cases", "%% must-find-nothing\n%% log pipe\n")
        os.mkfifo(self.dir / "pipe")
        argv = [BIN / "kbc", "check", "kb", "--cases", "kb.cases"]
        with subprocess.Popen(argv, cwd=self.dir, env=environment({"TMPDIR": self.scratch})) as process:
            with open(self.dir / "pipe", "wb"):  # opens once the index is built and the case is running
                process.kill()
        self.assertEqual(process.returncode, -signal.SIGKILL)
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_an_unusable_temporary_folder_is_named(self):
        done = run("kbc", "check", self.dir / "kb", env={"TMPDIR": self.dir / "gone"})
        self.assertEqual(done.returncode, 2)
        self.assertIn("TMPDIR", done.stderr)
