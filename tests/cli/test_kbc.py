"""kbc as a user meets it: which files it reads, what it says, and how it exits."""

import json
import os
import re
from typing import Any

from harness import ROOT, Case, run


def entry(title: str, front: str = "") -> str:
    return f"{front}# {title}\n\n## Question\n\nIt stops.\n\n## Answer\n\nRestart {title}.\n"


class KbcCase(Case):
    def listed(self, *args: object) -> list[dict[str, Any]]:
        done = run("kbc", "list", "--json", *args, cwd=self.dir)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def column(self, name: str, *args: object) -> list[Any]:
        return [row[name] for row in self.listed(*args)]


class Usage(KbcCase):
    def test_help_and_version(self) -> None:
        self.assertIn("Examples:", run("kbc", "--help").stdout)
        self.assertIn("Examples:", run("kbc", "build", "-h").stdout)
        self.assertRegex(run("kbc", "--version").stdout, r"^kbc \d+\.\d+\.\d+\n$")

    def test_mistakes_get_one_line_and_exit_2(self) -> None:
        self.write("kb/a.md", entry("A"))
        for args, expected in [
            (["bulid"], "no command bulid"),
            (["build", "kb"], "-o"),
            (["build", "kb", "-o"], "-o"),
            (["build", "-o", "x.db"], "needs a folder"),
            (["build", "absent", "-o", "x.db"], "absent: No such file"),
            (["build", "kb", "-o", "absent/x.db"], "absent/x.db"),
            (["build", "kb", "-o", "x.db", "--glossary", "absent"], "absent:1: cannot read"),
            (["list", "kb", "--split", "h7"], "--split needs one of"),
            (["list", "kb", "--exclude"], "needs a pattern"),
            (["list", "kb", "--jsn"], "no option --jsn"),
            (["upgrade", "kb/a.md"], "kb/a.md"),
        ]:
            with self.subTest(args):
                done = run("kbc", *args, cwd=self.dir)
                self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1), done.stderr)
                self.assertIn(expected, done.stderr)
        self.assertEqual(os.listdir(self.dir), ["kb"])


class Sources(KbcCase):
    def test_paths_are_sorted_and_depend_on_the_sources_given(self) -> None:
        for name in ("kb/z.md", "kb/sub/排错 指南.MD", "kb/a.mdx", "more.markdown"):
            self.write(name, entry("A"))
        self.assertEqual(self.column("path", "kb/"), ["a.mdx", "sub/排错 指南.MD", "z.md"])
        self.assertEqual(self.column("path", "kb/z.md"), ["z.md"])
        self.assertEqual(self.column("path", "more.markdown", "kb/z.md"), ["more.markdown", "kb/z.md"])

    def test_hidden_folders_are_left_out_and_link_loops_end(self) -> None:
        for name in ("kb/sub/a.md", "kb/.git/b.md", "kb/node_modules/c.md"):
            self.write(name, entry("A"))
        (self.dir / "kb/sub/loop").symlink_to("..")
        (self.dir / "kb/alias").symlink_to("sub")
        self.assertEqual(self.column("path", "kb"), ["sub/a.md"])

    def test_excluded_names_paths_and_folders(self) -> None:
        names = ["a.md", "old/b.md", "v1/old/c.md", "v1/x.md"]
        for name in names:
            self.write(f"kb/{name}", entry("A"))
        for globs, kept in [
            (["old"], "ax"),
            (["old/"], "ax"),
            (["**/old/**"], "ax"),
            (["kb/v1/*"], "ab"),
            (["a.md", "v1/x.*"], "bc"),
            (["*kb*"], "abcx"),
        ]:
            with self.subTest(globs):
                paths = self.column("path", "kb", *(f"--exclude={glob}" for glob in globs))
                self.assertEqual(paths, [name for name in names if name[-4] in kept])

    def test_the_split_key_outranks_the_flag(self) -> None:
        page = "# Notes\n\n## Disks\n\n### Quota\n\nRaise it.\n"
        self.write("a.md", page)
        self.write("b.md", "---\nsplit: h3\n---\n" + page)
        self.assertEqual(self.column("title", ".", "--split", "h2"), ["Disks", "Quota"])

    def test_the_summary_says_what_was_skipped(self) -> None:
        self.write("kb/a.md", entry("A"))
        self.write("kb/requirements.txt", "numpy\n")
        self.write("kb/later.md", entry("B", "---\ndraft: true\n---\n"))
        self.write("kb/empty.md", "")
        self.write("kb/logo.png", b"\x89PNG")
        done = run("kbc", "build", "kb", "-o", "x.db", cwd=self.dir)
        for expected in ("error: kb/requirements.txt", "draft: kb/later.md", "kb/empty.md", "1 file other"):
            self.assertIn(expected, done.stderr)
        self.assertIn("Wrote x.db: 1 entry from 1 file\n", done.stderr)
        self.assertEqual(run("kbc", "build", "kb", "-q", "--output=x.db", cwd=self.dir).stderr, "")

    def test_sections_are_listed_only_with_all(self) -> None:
        self.write("guide.md", "# Guide\n\nWelcome.\n")
        self.assertEqual(self.listed("guide.md"), [])
        self.assertEqual(self.column("kind", "guide.md", "--all"), ["section"])

    def test_control_characters_do_not_reach_the_terminal(self) -> None:
        self.write("kb/\x1b[2J.md", "# Bad \x1b]0;x\x07 title\n\n## Question\n\nWhy?\n")
        done = run("kbc", "list", "kb", cwd=self.dir)
        self.assertIn("(no answer yet)", done.stdout)
        self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x07]")

    def test_pathological_markdown_is_kept(self) -> None:
        unclosed = [tag * 50_000 for tag in ("<pre\n", "<table>\n", "<h3>\n")]
        for body in ("![[]()" * 40_000, ">" * 1_000_000 + "x", "- " * 100_000 + "x", *unclosed):
            self.write("a.md", entry("A") + "\n" + body)
            self.assertEqual(self.column("title", "a.md"), ["A"])


class Ids(KbcCase):
    def test_they_survive_renumbering_and_new_entries(self) -> None:
        self.write("gpu/FAQ.md", "Q1: Why no CUDA?\nA: a\n\nQ2: Same\nA: b\n\nQ3: Same\nA: c\n")
        before = self.column("id", ".")
        self.write("gpu/FAQ.md", "Q1: New\nA: n\nQ2: Same\nA: c\nQ3: Same\nA: b\nQ4: Why no CUDA?\nA: a\n")
        self.assertEqual(before[0], "gpu/faq:why-no-cuda")
        self.assertEqual(self.column("id", "."), ["gpu/faq:new", *reversed(before)])

    def test_one_used_twice_warns_and_gets_a_suffix(self) -> None:
        for name in "abc":
            self.write(f"{name}.md", entry("A", "---\nid: mine\n---\n"))
        ids = self.column("id", ".")
        self.assertEqual((ids[0], len(set(ids))), ("mine", 3))
        self.assertIn('b.md:4: warning: the id "mine" is used twice', run("kbc", "list", self.dir).stderr)


class Problems(KbcCase):
    def test_all_losses_are_reported_and_the_old_index_stays(self) -> None:
        index = self.build({"a.md": entry("A")})
        before = index.read_bytes()
        self.write("kb/good.md", entry("B"))
        self.write("kb/latin.md", b"# A\n\ncaf\xe9\n")
        self.write("kb/binary.md", b"a\0b")
        self.write("kb/long.md", "\n" * 300_000)
        (self.dir / "kb/gone.md").symlink_to("nowhere")
        done = run("kbc", "build", "kb", "-o", index, cwd=self.dir)
        self.assertEqual(done.returncode, 1)
        places = re.findall(r"^kb/(\S+:\d+): .+; .+$", done.stderr, re.M)
        self.assertEqual(places, ["binary.md:1", "gone.md:1", "latin.md:3", "long.md:1"])
        self.assertEqual(index.read_bytes(), before)

    def test_no_entry_at_all_fails(self) -> None:
        done = run("kbc", "build", self.dir, "-o", self.dir / "x.db")
        self.assertEqual((done.returncode, os.listdir(self.dir)), (1, []))
        self.assertIn("found no entry", done.stderr)

    def test_warnings_fail_only_when_strict(self) -> None:
        for text, expected in [
            ("# A\n\n## Question\n\nWhy?\n\n## Answer\n\nTODO\n", "a.md:1: warning: no answer"),
            (entry("A", "---\nid: a\ntitle: a: b\n---\n"), "a.md:3: warning: broken front matter"),
            (entry("A", "---\nsplit: h7\n---\n"), "a.md:2: warning: there is no such split"),
            (entry("A") + "\n```\nopen\n", "a.md:11: warning: this code fence never closes"),
        ]:
            with self.subTest(expected):
                self.write("a.md", text)
                done = run("kbc", "build", "a.md", "-o", "x.db", cwd=self.dir)
                self.assertEqual(done.returncode, 0)
                self.assertIn(expected, done.stderr)
                self.assertEqual(run("kbc", "list", "a.md", "--strict", cwd=self.dir).returncode, 1)


class Glossary(KbcCase):
    def test_it_is_stored_in_the_index(self) -> None:
        self.write("a.md", entry("A"))
        self.write("words", "paygate = 支付网关\r\n")
        run("kbc", "build", "a.md", "-o", "x.db", "--glossary", "words", cwd=self.dir)
        self.assertIn("paygate = 支付网关\n".encode(), (self.dir / "x.db").read_bytes())


class Upgrade(KbcCase):
    def test_it_needs_no_sources(self) -> None:
        source = self.write("a.md", entry("A"))
        run("kbc", "build", source, "-o", "x.db", cwd=self.dir)
        source.unlink()
        done = run("kbc", "upgrade", "x.db", cwd=self.dir)
        self.assertEqual((done.returncode, done.stderr), (0, "Upgraded x.db: 1 entry\n"))


class Manual(KbcCase):
    def test_its_examples_list_as_shown(self) -> None:
        manual = (ROOT / "docs/entries.md").read_text(encoding="utf-8")
        examples = re.findall(r"````\w+\n(.*?)````\n\n```console\n\$ kbc list (\S+)\n(.*?)```", manual, re.S)
        self.assertEqual(len(examples), manual.count("$ kbc list"))
        self.assertGreater(len(examples), 0)
        for source, name, shown in examples:
            with self.subTest(name):
                self.assertEqual(run("kbc", "list", self.write(name, source)).stdout, shown)
