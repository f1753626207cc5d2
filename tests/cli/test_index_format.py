"""The index as docs/index-format.md describes it."""

import re
import subprocess

from harness import ROOT, Case, run


class StockSqlite(Case):
    def test_the_documented_queries_find_entries(self):
        self.assertEqual(run("kbc", "build", ROOT / "kb", "-o", self.dir / "errkb.db").returncode, 0)
        page = (ROOT / "docs/index-format.md").read_text(encoding="utf-8")
        script = re.search(r"```sh\n(.*?)```", page, re.S).group(1)
        done = subprocess.run(["sh", "-ec", script], cwd=self.dir, capture_output=True, text=True, check=True)
        self.assertIn("gcc-undefined-math-function|", done.stdout)
        self.assertIn("out-of-memory", done.stdout)
