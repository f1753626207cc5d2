"""kbq's arguments, input, exit status and choice of index."""

import json
import os
import shutil
import subprocess
import unittest

from harness import BIN, environment, run
from kbq_case import FONT_ERROR, LOCK_ERROR, SOURCES, UNKNOWN_ERROR, KbqCase, entry


class Input(KbqCase):
    def test_every_way_in_gives_the_same_reply(self):
        expected = self.kbq("--json", LOCK_ERROR).stdout
        self.assertEqual(json.loads(expected)["results"][0]["id"], "lock")
        log = self.write("run.log", LOCK_ERROR + "\n")
        for args in (LOCK_ERROR.split(), ["--", LOCK_ERROR], ["-f", log], [f"--file={log}"]):
            with self.subTest(args):
                self.assertEqual(self.kbq("--json", *args).stdout, expected)
        for args in ([], ["-"], ["-f", "-"]):
            with self.subTest(args):
                self.assertEqual(self.kbq("--json", *args, stdin=LOCK_ERROR).stdout, expected)

    def test_an_error_is_found_many_blocks_into_a_log(self):
        log = "".join(f"INFO step {step} done\n" for step in range(30000)) + FONT_ERROR
        reply = json.loads(self.kbq("--json", stdin=log).stdout)
        self.assertEqual(reply["errors"][0], {"line": 30001, "text": FONT_ERROR})

    def test_exit_status_is_like_greps(self):
        self.assertEqual(self.kbq(LOCK_ERROR).returncode, 0)
        self.assertEqual(self.kbq(UNKNOWN_ERROR).returncode, 1)
        self.assertEqual(self.kbq("--json", UNKNOWN_ERROR).returncode, 1)

    def test_any_bytes_are_a_query(self):
        for query in (b'"', b"NOT * OR (", b"a\0b", b"\xff\xc0 broken", b"%s%n"):
            with self.subTest(query):
                done = self.kbq("--json", stdin=query)
                self.assertEqual((done.returncode, json.loads(done.stdout)["matched"]), (1, False))

    def test_text_may_start_with_a_dash(self):
        for words in (
            ["-bash: frob: command not found"],
            ["-bash:", "frob:", "command", "not", "found"],
            ["error:", "exit", "code", "-1073741819"],
            ["error:", "cannot", "find", "-lfrob", "-fPIC", "--frob"],
            ["-input error: bad frob"],
        ):
            with self.subTest(words):
                reply = json.loads(self.kbq(*words, "--json").stdout)
                self.assertEqual(reply["errors"][0]["text"], " ".join(words))

    def test_a_terminal_gets_a_hint_and_is_then_read(self):
        terminal = self.terminal()
        terminal.wait_for("Ctrl-D")
        terminal.press(LOCK_ERROR + "\n\x04")
        self.assertIn("Stop the second writer.", terminal.finish())

    def test_a_file_name_given_as_text_gets_a_hint(self):
        log = self.write("run.log", LOCK_ERROR)
        self.assertIn(f"kbq -f {log}", self.kbq(log).stderr)


class Options(KbqCase):
    def found(self, *args):
        return [result["id"] for result in json.loads(self.kbq("--json", *args).stdout)["results"]]

    def test_limit(self):
        self.assertGreater(len(self.found(LOCK_ERROR)), 1)
        for limit in (["-n", "1"], ["-n1"], ["--limit=1"]):
            self.assertEqual(self.found(LOCK_ERROR, *limit), ["lock"])

    def test_every_tag_is_required(self):
        self.assertEqual(self.found("--tag", "storage", "--tag", "OPS", LOCK_ERROR), ["lock"])
        self.assertEqual(self.found("--tag", "storage", "--tag", "graphics", LOCK_ERROR), [])

    def test_several_indexes_are_ranked_together(self):
        other = self.build({"tea.md": entry("tea", "No tea", UNKNOWN_ERROR, "Descale it.")}, "other.db")
        self.assertEqual(self.found("-i", other, LOCK_ERROR)[0], "lock")
        self.assertRegex(self.kbq("-i", other, UNKNOWN_ERROR).stdout, r"tea\.md:\d+ in .*other\.db")

    def test_show_as_json(self):
        self.assertEqual(self.found("--show", "font"), ["font"])

    def test_help_and_version_need_no_index(self):
        self.assertIn("Examples:", run("kbq", "-i", "absent.db", "--help").stdout)
        self.assertRegex(run("kbq", "--version").stdout, r"\Akbq \d+\.\d+\.\d+\n\Z")

    def test_mistakes_get_one_line(self):
        for args, cause in (
            ([], "empty"),
            ([" \n"], "empty"),
            (["--jsno", "text"], "--jsno"),
            (["quoted text", "--jsno"], "--jsno"),
            (["-n"], "needs a number"),
            (["-n", "0", "text"], "'0'"),
            (["-n", "-3", "text"], "'-3'"),
            (["-f", "absent.log"], "absent.log"),
            (["-f", self.dir], "directory"),
            (["-f", "a.log", "text"], "not both"),
            (["-f", "bad\x1b[2J\nname"], "bad␛[2J␊name"),
            (["--show", "absent-id"], "absent-id"),
            (["--batch", "--show", "lock"], "only one"),
            (["--run"], "needs a command"),
            (["try", "--run", "true"], "no text"),
            (["-i", "absent.db", "text"], "absent.db"),
            (["-i", self.write("notes.db", "only some notes"), "text"], "notes.db"),
        ):
            with self.subTest(args):
                self.assert_refused(self.kbq(*args), cause)


class Output(KbqCase):
    def write_to(self, stdout, **options):
        argv = self.argv(LOCK_ERROR)
        return subprocess.run(argv, stdout=stdout, stderr=subprocess.PIPE, env=environment(), **options)

    def test_a_closed_pipe_is_quiet(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for restore_signals in (True, False):
            done = self.write_to(writer, restore_signals=restore_signals)
            self.assertEqual(done.stderr, b"")
            self.assertNotIn(done.returncode, (0, 1))

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write_is_an_error(self):
        with open("/dev/full", "wb") as full:
            done = self.write_to(full)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"No space left", done.stderr)


class DefaultIndex(KbqCase):
    def test_each_place_outranks_the_next(self):
        program = self.write("moved/bin/kbq", (BIN / "kbq").read_bytes())
        program.chmod(0o755)
        folder = self.write("project/src/deep/file", "").parent
        env = {"HOME": self.dir / "home"}
        index = self.build(SOURCES)
        for place, settings in (
            ("moved/share/errkb/starter.db", {}),
            ("home/.local/share/errkb/errkb.db", {}),
            ("data/errkb/errkb.db", {"XDG_DATA_HOME": self.dir / "data"}),
            ("project/errkb.db", {}),
            ("project/src/deep/errkb.db", {}),
            ("named.db", {"ERRKB_INDEX": self.dir / "named.db"}),
        ):
            with self.subTest(place):
                shutil.copy(index, self.write(place, ""))
                env.update(settings)
                reply = json.loads(run(program, "--json", LOCK_ERROR, cwd=folder, env=env).stdout)
                self.assertEqual(reply["results"][0]["index"], str(self.dir / place))

    def test_a_missing_named_index_is_not_passed_over(self):
        self.build(SOURCES, "errkb.db")
        self.assert_refused(run("kbq", LOCK_ERROR, cwd=self.dir, env={"ERRKB_INDEX": "gone.db"}), "gone.db")
