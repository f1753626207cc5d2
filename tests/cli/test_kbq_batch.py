"""kbq --batch."""

import json

from harness import TIMEOUT_SECONDS
from kbq_case import FONT_ERROR, LOCK_ERROR, UNKNOWN_ERROR, KbqCase


def row(row_id, text):
    return json.dumps({"id": row_id, "text": text}) + "\n"


class Batch(KbqCase):
    def replies(self, rows, status=0):
        done = self.kbq("--batch", stdin=rows)
        self.assertEqual((done.returncode, done.stderr), (status, ""))
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_a_reply_is_the_json_reply_with_its_id(self):
        texts = (LOCK_ERROR, UNKNOWN_ERROR, FONT_ERROR)
        expected = [{"id": text, **json.loads(self.kbq("--json", text).stdout)} for text in texts]
        self.assertEqual(self.replies("".join(row(text, text) for text in texts)), expected)

    def test_any_id_is_echoed(self):
        ids = ["名\0\x1b", "", 7, -(2**63), 0.1, 0.1 + 0.2, True, None, [1, "é"], {"run": {"try": 2}}]
        replies = self.replies("".join(row(row_id, LOCK_ERROR) for row_id in ids))
        self.assertEqual([reply["id"] for reply in replies], ids)

    def test_bad_rows_are_answered_and_the_rest_go_on(self):
        rows = 'oops\n[1]\n{"id": 3}\n' + row(4, 12) + row(5, " ") + row(6, LOCK_ERROR)
        *bad, good = self.replies(rows, status=2)
        self.assertEqual([reply["id"] for reply in bad], [None, None, 3, 4, 5])
        for number, reply in enumerate(bad, 1):
            self.assertEqual(set(reply), {"id", "error"})
            self.assertIn(f"line {number}:", reply["error"])
        self.assertEqual((good["id"], good["matched"]), (6, True))

    def test_text_survives_nul_and_broken_unicode(self):
        noises = ("\0", "\udc80", "\ud83d", "\\ud83d", "😀")
        rows = "".join(row(1, f"{noise}\n{LOCK_ERROR}") for noise in noises)
        invalid = b'{"id": 2, "text": "\xff\xe4\\n' + LOCK_ERROR.encode() + b'"}'
        replies = self.replies(rows.encode() + invalid)
        self.assertEqual([reply["errors"] for reply in replies], [[{"line": 2, "text": LOCK_ERROR}]] * 6)

    def test_windows_files_and_blank_lines(self):
        rows = "\ufeff" + (row(1, LOCK_ERROR) + "\n" + row(2, FONT_ERROR)).replace("\n", "\r\n")
        self.assertEqual([reply["id"] for reply in self.replies(rows)], [1, 2])

    def test_rows_from_a_file(self):
        done = self.kbq("--batch", "-n", 1, "-f", self.write("rows.jsonl", row(1, LOCK_ERROR)))
        self.assertEqual([result["id"] for result in json.loads(done.stdout)["results"]], ["lock"])

    def test_each_reply_comes_before_the_next_row_is_sent(self):
        with self.start("--batch") as process:
            for row_id in range(3):
                process.stdin.write(row(row_id, LOCK_ERROR))
                process.stdin.flush()
                self.assertEqual(json.loads(process.stdout.readline())["id"], row_id)
            process.stdin.close()
            self.assertEqual(process.wait(TIMEOUT_SECONDS), 0)
