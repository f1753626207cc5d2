/* Writes an index file. Nothing appears at the target until the commit, which replaces it in one step. */
#ifndef KB_INDEX_WRITER_H
#define KB_INDEX_WRITER_H

#include "base/buf.h"

typedef struct kb_writer kb_writer;

/* NULL on failure. `error` is kept: this and later failures append one line to it, which names the file.
 * `glossary` is the team's own, as docs/entries.md describes it, or empty. */
kb_writer *kb_writer_open(const char *path, kb_str glossary, kb_buf *error);

/* Ids must be unique and all text valid UTF-8. `entry` is not retained. False once anything has failed. */
bool kb_writer_add(kb_writer *writer, const kb_entry *entry);

bool kb_writer_commit(kb_writer *writer);

/* Without a commit, the target stays as it was. NULL is allowed. */
void kb_writer_free(kb_writer *writer);

/* Rebuild the search tables of the index at `path` from the entries that it stores. */
bool kb_writer_upgrade(const char *path, size_t *entry_count, kb_buf *error);

#endif
