"""Sources and logs as people save them give what clean ones give."""

import json
import os
import sys
from typing import Callable

from harness import Case, run

FAQ = """# 常见问题

## Q1: 链接时找不到 zlib

```
错误: 无法打开输入文件 zlib.lib
```

A: 安装 zlib 的开发包。

## Q2: The daemon refuses to start after an upgrade: the lock file is still held by another process

A: Remove the stale lock.
"""
LOG = "正在生成代码\n系统\n错误: 无法打开输入文件 zlib.lib\n"

SAVED_AS: dict[str, Callable[[str], bytes]] = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16LE with a mark": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16BE with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16LE": lambda text: text.encode("utf-16-le"),
    "UTF-16BE": lambda text: text.encode("utf-16-be"),
    "GBK": lambda text: text.replace("\n", "\r\n").encode("gbk"),
    "GB18030 with a mark": lambda text: ("\ufeff" + text).encode("gb18030"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "zero-width spaces": lambda text: text.replace(" ", "\u200b ").encode(),
}


class Sources(Case):
    def test_the_index_is_the_same_to_the_byte(self) -> None:
        clean = self.build({"faq.md": FAQ}).read_bytes()
        for name, save in SAVED_AS.items():
            with self.subTest(name):
                self.assertTrue(self.build({"faq.md": save(FAQ)}).read_bytes() == clean)

    def test_full_width_colons_keep_the_ids(self) -> None:
        def ids(text: str) -> list[str]:
            listed = run("kbc", "list", "--json", self.write("faq.md", text)).stdout
            return [json.loads(line)["id"] for line in listed.splitlines()]

        self.assertEqual(len(ids(FAQ)), 2)
        self.assertEqual(ids(FAQ.replace(": ", "：")), ids(FAQ))

    def test_names_need_not_be_utf8(self) -> None:
        for name in ("安装 指南.md".encode("gbk"), b"caf\xe9.md"):
            self.write(os.fsdecode(name), "Q: Why?\nA: So.\n")
        self.assertEqual(run("kbc", "list", self.dir).stdout, "caf%E9.md:1: Why?\n安装 指南.md:1: Why?\n")

    def test_damage_and_other_encodings_are_refused_with_their_line(self) -> None:
        for content, expected in [
            ("# 磁盘已满\n\n请清理缓存".encode("gbk") + b"\xb4\n", "a.md:3: the file looks like GB18030"),
            ("# Disk\nfull".encode("utf-16")[:-1], "a.md:2: the file looks like UTF-16"),
            ("# 磁盘已满\n".encode() + b"\xb4\xed\n", "a.md:2: byte 0xB4"),
            ("# Size\nGröße, AÇÃO\n".encode("latin-1"), "a.md:2: byte 0xF6"),
            ("# Disk\nошибка записи\n".encode("cp1251"), "a.md:2: byte 0xEE"),
        ]:
            with self.subTest(expected):
                done = run("kbc", "list", self.write("a.md", content))
                self.assertEqual(done.returncode, 1)
                self.assertIn(expected, done.stderr)


class Logs(Case):
    def setUp(self) -> None:
        self.kbq = ("kbq", "-i", self.build({"faq.md": FAQ}))

    def errors(self, *args: object, stdin: bytes = b"") -> list[str]:
        reply = json.loads(run(*self.kbq, "--json", *args, stdin=stdin).stdout)
        return [error["text"] for error in reply["errors"]]

    def test_the_reply_is_the_same(self) -> None:
        clean = run(*self.kbq, "--json", stdin=LOG)
        self.assertEqual(clean.returncode, 0)
        for name, save in SAVED_AS.items():
            with self.subTest(name):
                # A lone CR redraws a line, so lines are numbered as grep -n does.
                expected = clean.stdout.replace('line":3,"', 'line":1,"') if name == "CR" else clean.stdout
                reply = run(*self.kbq, "--json", stdin=save(LOG)).stdout
                self.assertEqual(reply, expected.replace('"line":1,"url"', '"line":3,"url"'))

    def test_each_line_has_its_own_encoding(self) -> None:
        for name, log in {
            "GBK after megabytes of ASCII": b"compiling a unit\n" * 200_000 + LOG.encode("gbk"),
            "UTF-8 after stray bytes": b"read \xb4\xed\xff\0\n" + LOG.encode(),
            "UTF-8 after GBK": "正在生成代码\n".encode("gbk") + LOG.encode(),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.errors(stdin=log), LOG.splitlines()[-1:])

    def test_a_stray_byte_spoils_only_itself(self) -> None:
        self.assertEqual(self.errors(stdin="错误: 无法打开 ".encode() + b"\xb4"), ["错误: 无法打开 \ufffd"])

    def test_accents_survive_a_gbk_line(self) -> None:
        line = "error: cannot open café"
        self.assertEqual(self.errors(stdin="正在生成\n".encode("gbk") + line.encode()), [line])

    def test_an_argument_may_be_gbk(self) -> None:
        line = LOG.splitlines()[-1]
        self.assertEqual(self.errors(*line.encode("gbk").split()), [line])

    def test_a_command_may_write_a_byte_at_a_time(self) -> None:
        script = "import os, sys\nfor b in sys.stdin.buffer.read(): os.write(1, bytes([b]))\nsys.exit(3)"
        for name in ("GBK", "UTF-16LE"):
            with self.subTest(name):
                log = SAVED_AS[name](LOG * 40)
                done = run(*self.kbq, "--run", sys.executable, "-c", script, stdin=log)
                self.assertEqual(done.stdout.encode(errors="surrogateescape"), log)
                self.assertIn("链接时找不到 zlib", done.stderr)
