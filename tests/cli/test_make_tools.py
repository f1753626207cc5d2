"""The scripts behind make and CI install only when asked to, and fail when they should."""

import json
import shutil
import sys
from pathlib import Path

from harness import ROOT, Case, run


class RequireTest(Case):
    """Runs with a PATH that holds only stand-ins, so nothing is really installed."""

    def setUp(self):
        self.script = shutil.copy(ROOT / ".make/require.sh", self.dir)
        self.write("packages.txt", "build command widget widget-tools\nlint command gadget gadget-tools\n")
        self.calls = self.write("calls", "")
        self.command("id", "echo 0")
        for name in ("env", "cp"):
            (self.dir / "bin" / name).symlink_to(shutil.which(name))

    def command(self, name, body):
        self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n").chmod(0o755)

    def add_apt(self):
        self.command("apt-get", 'echo "$*" >>calls; [ "$1" = update ] || cp bin/id bin/widget')

    def require(self, mode):
        return run(Path("/bin/sh"), self.script, mode, "build", cwd=self.dir, env={"PATH": self.dir / "bin"})

    def test_check_names_the_package_and_installs_nothing(self):
        self.add_apt()
        done = self.require("check")
        self.assertEqual((done.returncode, self.calls.read_text()), (1, ""))
        self.assertIn("apt-get install widget-tools\n", done.stderr)

    def test_install_updates_first_and_only_when_something_is_missing(self):
        self.add_apt()
        self.assertIn("widget-tools", self.require("install").stdout)
        self.assertEqual(self.require("install").returncode, 0)
        self.assertRegex(self.calls.read_text(), r"\Aupdate.*\ninstall .* widget-tools\n\Z")

    def test_an_ordinary_user_goes_through_sudo(self):
        self.add_apt()
        self.command("id", "echo 1000")
        self.command("sudo", 'echo sudo >>calls; "$@"')
        self.assertEqual(self.require("install").returncode, 0)
        self.assertRegex(self.calls.read_text(), r"\Asudo\nupdate.*\nsudo\ninstall ")

    def test_without_apt_it_names_what_is_missing(self):
        done = self.require("install")
        self.assertEqual(done.returncode, 1)
        self.assertIn("Missing: widget (command)\n", done.stderr)

    def test_a_failed_install_fails(self):
        self.command("apt-get", "exit 100")
        self.assertEqual(self.require("install").returncode, 1)


class RunnerTest(Case):
    def outcome(self, source):
        done = run(Path(sys.executable), ROOT / ".make/run_tests.py", "--build", self.dir, source)
        return done.returncode, done.stdout.splitlines()[-1]

    def test_cmocka_programs(self):
        passing = "echo '[ RUN      ] a'; echo '[       OK ] a'"
        failing = "echo '[ RUN      ] b'; echo '[  FAILED  ] b'; echo '[  FAILED  ] 1 test(s)'; exit 1"
        for name, body, expected in [
            ("a pass", passing, (0, "1 passed, 0 failed")),
            ("a failure counts once", f"{passing}; {failing}", (1, "1 passed, 1 failed")),
            ("a leak reported at exit", f"{passing}; exit 1", (1, "1 passed, 1 failed")),
            ("no tests", "true", (1, "0 passed, 1 failed")),
        ]:
            with self.subTest(name):
                self.write("unit/test_x", f"#!/bin/sh\n{body}\n").chmod(0o755)
                self.assertEqual(self.outcome("test_x.c"), expected)

    def test_unittest_files(self):
        source = self.write(
            "test_x.py",
            "import unittest\n"
            "class T(unittest.TestCase):\n"
            "    def test_a(self): self.assertEqual(1, 1)\n"
            "    def test_b(self): self.assertEqual(1, 2)\n"
            "    def test_c(self): self.skipTest('not here')\n",
        )
        self.assertEqual(self.outcome(source), (1, "1 passed, 1 failed, 1 skipped"))


class FloorsTest(Case):
    def test_only_a_lower_or_missing_figure_fails(self):
        floors = self.write("floors.txt", "set hit@1 trust\nfaq 0.8 -\n")
        for figure, status in [(0.8, 0), (0.9, 0), (0.79, 1), (None, 1)]:
            with self.subTest(figure):
                scores = json.dumps({"faq": {"hit@1": figure, "trust": None}})
                self.write("eval/score.py", f"print({scores!r})")
                done = run(Path(sys.executable), ROOT / ".ci/check_floors.py", self.dir, self.dir, floors)
                self.assertEqual((done.returncode, done.stderr), (status, ""))
