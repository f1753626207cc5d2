/* Rebuilds an index from the entries that it stores. */
#include "index/file.h"
#include "index/writer.h"

static bool copy_entries(kb_file *old, kb_writer *writer) {
    kb_arena arena = {0};
    bool is_copied = true;
    for (size_t number = 1; is_copied && number <= kb_file_entry_count(old); number++) {
        kb_arena_reset(&arena);
        const kb_entry *entry = kb_file_entry(old, number, &arena);
        is_copied = entry && kb_writer_add(writer, entry);
    }
    kb_arena_free(&arena);
    return is_copied;
}

/* A count that is too low would silently drop the last entries. */
static bool has_no_more_entries(kb_file *old) {
    sqlite3_stmt *query = kb_file_prepare(old, "SELECT max(number) FROM entries");
    bool agrees =
        kb_file_step(old, query) && sqlite3_column_int64(query, 0) == old->meta[KB_META_ENTRY_COUNT];
    sqlite3_finalize(query);
    return agrees || kb_file_damaged(old, "a wrong entry count");
}

bool kb_writer_upgrade(const char *path, size_t *entry_count, kb_buf *error) {
    kb_fault fault = {0};
    kb_file old;
    kb_writer *writer = NULL;
    if (kb_file_open(&old, path, KB_OPEN_TO_UPGRADE, &fault) && has_no_more_entries(&old))
        writer = kb_writer_open(path, kb_buf_str(&old.glossary), error);
    bool is_upgraded = writer && copy_entries(&old, writer) && kb_writer_commit(writer);
    *entry_count = kb_file_entry_count(&old);
    if (fault.status != KB_OK)
        kb_buf_append(error, kb_str_of(fault.message));
    kb_writer_free(writer);
    kb_file_close(&old);
    return is_upgraded;
}
