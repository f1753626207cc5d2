"""The two search engines that errkb is timed beside. Each is given the right split and stores the text."""

import re
import sqlite3
from pathlib import Path
from typing import Iterable, Optional, Protocol

import xapian  # type: ignore[import]

CJK_RUN = re.compile("[\u4e00-\u9fff]{2,}")


class Peer(Protocol):
    name: str

    def build(self, texts: Iterable[str]) -> None:
        ...

    def first_hit(self, text: str) -> Optional[int]:
        """The position of the best text among those built from."""


class Xapian:
    """BM25 over an OR of the query's terms, with CJK n-grams and without positions."""

    name = "Xapian"

    def __init__(self, folder: Path) -> None:
        self.path = str(folder / "xapian")
        self.terms = xapian.TermGenerator()
        self.terms.set_flags(xapian.TermGenerator.FLAG_CJK_NGRAM)

    def document(self, text: str) -> xapian.Document:
        document = xapian.Document()
        self.terms.set_document(document)
        self.terms.index_text_without_positions(text)
        return document

    def build(self, texts: Iterable[str]) -> None:
        database = xapian.WritableDatabase(self.path, xapian.DB_CREATE_OR_OVERWRITE)
        for text in texts:
            document = self.document(text)
            document.set_data(text)
            database.add_document(document)
        database.close()
        self.enquire = xapian.Enquire(xapian.Database(self.path))

    def first_hit(self, text: str) -> Optional[int]:
        terms = [item.term for item in self.document(text).termlist()]
        self.enquire.set_query(xapian.Query(xapian.Query.OP_OR, terms))
        return next((hit.docid - 1 for hit in self.enquire.get_mset(0, 5)), None)


def with_cjk_pairs(text: str) -> str:
    return CJK_RUN.sub(lambda run: " " + " ".join(map("".join, zip(run[0], run[0][1:]))) + " ", text)


class PlainFts5:
    """One OR query of the query's words, ordered by bm25()."""

    name = "FTS5"

    def __init__(self, folder: Path) -> None:
        self.db = sqlite3.connect(folder / "fts5.db")

    def build(self, texts: Iterable[str]) -> None:
        with self.db:
            self.db.execute("CREATE VIRTUAL TABLE texts USING fts5(body)")
            self.db.executemany("INSERT INTO texts VALUES(?)", ((with_cjk_pairs(text),) for text in texts))
            self.db.execute("INSERT INTO texts(texts) VALUES('optimize')")

    def first_hit(self, text: str) -> Optional[int]:
        words = dict.fromkeys(re.findall(r"[^\W_]+", with_cjk_pairs(text).lower()))
        query = "SELECT rowid - 1 FROM texts WHERE texts MATCH ? ORDER BY bm25(texts) LIMIT 5"
        rows = self.db.execute(query, [" OR ".join(f'"{word}"' for word in words) or '""']).fetchall()
        return int(rows[0][0]) if rows else None
