/* The tables grow in a nameless scratch database, which vanishes however the build ends. VACUUM INTO then
 * writes them out packed, in an order that depends on the entries alone. */
#include "index/writer.h"

#include "index/content.h"

#include "index/target.h"
#include "index/terms.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

struct kb_writer {
    kb_target target;
    kb_buf *error;
    bool failed;
    sqlite3 *db;
    sqlite3_stmt *add_entry;
    sqlite3_stmt *add_terms;
    kb_term_collector terms;
    z_stream deflater;
    kb_buf content;
    kb_buf packed;
};

static bool fail(kb_writer *writer, const char *problem) {
    if (!writer->failed)
        kb_buf_printf(writer->error, "%s: cannot write the index: %s", writer->target.name, problem);
    writer->failed = true;
    return false;
}

static bool check(kb_writer *writer, int code) {
    if (code == SQLITE_OK || code == SQLITE_DONE)
        return !writer->failed;
    int system_error = code == SQLITE_IOERR ? sqlite3_system_errno(writer->db) : 0;
    if (code == SQLITE_FULL)
        return fail(writer, "the disk is full, here or in the folder for temporary files (TMPDIR)");
    return fail(writer, system_error ? strerror(system_error) : sqlite3_errmsg(writer->db));
}

static bool execute(kb_writer *writer, const char *sql) {
    return !writer->failed && check(writer, sqlite3_exec(writer->db, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(kb_writer *writer, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (!writer->failed)
        check(writer, sqlite3_prepare_v2(writer->db, sql, -1, &statement, NULL));
    return statement;
}

static bool run(kb_writer *writer, sqlite3_stmt *statement) {
    bool has_run = !writer->failed && check(writer, sqlite3_step(statement));
    sqlite3_reset(statement);
    return has_run;
}

static void bind_text(kb_writer *writer, sqlite3_stmt *statement, int parameter, kb_str text) {
    check(writer, sqlite3_bind_text64(statement, parameter, text.len ? text.ptr : "", text.len, SQLITE_STATIC,
                                      SQLITE_UTF8));
}

static bool run_with_text(kb_writer *writer, const char *sql, kb_str text) {
    sqlite3_stmt *statement = prepare(writer, sql);
    if (statement) {
        bind_text(writer, statement, 1, text);
        run(writer, statement);
    }
    sqlite3_finalize(statement);
    return !writer->failed;
}

static bool create_tables(kb_writer *writer, kb_str glossary) {
    char *settings =
        sqlite3_mprintf("PRAGMA page_size = %d; PRAGMA application_id = %d; PRAGMA user_version = %d;"
                        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                        "PRAGMA secure_delete = OFF; PRAGMA cache_size = -32768; BEGIN",
                        KB_PAGE_BYTES, KB_APPLICATION_ID, KB_FORMAT_VERSION);
    if (!settings)
        return fail(writer, "out of memory");
    execute(writer, settings);
    sqlite3_free(settings);
    execute(writer, KB_SCHEMA_META ";" KB_SCHEMA_GLOSSARY ";" KB_SCHEMA_FREQUENCIES ";" KB_SCHEMA_SEARCH
                                   ";" KB_SCHEMA_SIEVE ";" KB_SCHEMA_ENTRIES);
    /* Few large segments merge faster than many small ones. */
    execute(writer, "INSERT INTO search(search, rank) VALUES('hashsize', 67108864), ('automerge', 0)");
    writer->add_entry = prepare(writer, "INSERT INTO entries VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    writer->add_terms = prepare(writer, "INSERT INTO search(rowid, terms) VALUES(?, ?)");
    return run_with_text(writer, "INSERT INTO glossary VALUES(1, ?)", glossary);
}

kb_writer *kb_writer_open(const char *path, kb_str glossary, kb_buf *error) {
    kb_writer *writer = calloc(1, sizeof *writer);
    if (!writer) {
        kb_buf_printf(error, "%s: out of memory", path);
        return NULL;
    }
    writer->error = error;
    writer->failed = !kb_target_open(&writer->target, path, error);
    if (!writer->failed && (!kb_terms_begin(&writer->terms, glossary) ||
                            deflateInit(&writer->deflater, Z_DEFAULT_COMPRESSION) != Z_OK))
        fail(writer, "out of memory");
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!writer->failed && check(writer, sqlite3_open_v2("", &writer->db, flags, NULL)) &&
        create_tables(writer, glossary))
        return writer;
    kb_writer_free(writer);
    return NULL;
}

static bool pack(kb_writer *writer, const kb_entry *entry) {
    kb_buf_truncate(&writer->content, 0);
    kb_content_encode(entry, &writer->content);
    if (writer->content.len > KB_MAX_CONTENT_BYTES)
        return fail(writer, "an entry is too large to store");
    z_stream *stream = &writer->deflater;
    deflateReset(stream);
    size_t room = deflateBound(stream, writer->content.len);
    kb_buf_truncate(&writer->packed, 0);
    if (writer->content.failed || !kb_buf_reserve(&writer->packed, room))
        return fail(writer, "out of memory");
    stream->next_in = (const Bytef *)writer->content.ptr;
    stream->avail_in = (uInt)writer->content.len;
    stream->next_out = (Bytef *)writer->packed.ptr;
    stream->avail_out = (uInt)room;
    if (deflate(stream, Z_FINISH) != Z_STREAM_END)
        return fail(writer, "an entry cannot be compressed");
    writer->packed.len = room - stream->avail_out;
    return true;
}

static bool store_entry(kb_writer *writer, const kb_entry *entry, int64_t number) {
    sqlite3_stmt *insert = writer->add_entry;
    sqlite3_bind_int64(insert, 1, number);
    bind_text(writer, insert, 2, entry->id);
    bind_text(writer, insert, 3, kb_str_of(kb_kind_name(entry->kind)));
    bind_text(writer, insert, 4, entry->title);
    bind_text(writer, insert, 5, entry->path);
    sqlite3_bind_int64(insert, 6, (int64_t)entry->line);
    if (entry->url.len > 0)
        bind_text(writer, insert, 7, entry->url);
    else
        sqlite3_bind_null(insert, 7);
    sqlite3_bind_int(insert, 8, entry->answered);
    sqlite3_bind_int64(insert, 9, (int64_t)writer->content.len);
    check(writer, sqlite3_bind_blob64(insert, 10, writer->packed.ptr, writer->packed.len, SQLITE_STATIC));
    return run(writer, insert);
}

bool kb_writer_add(kb_writer *writer, const kb_entry *entry) {
    if (writer->failed)
        return false;
    if (writer->terms.meta[KB_META_ENTRY_COUNT] == KB_MAX_ENTRIES)
        return fail(writer, "an index holds at most 10,000,000 entries");
    if (!kb_terms_add(&writer->terms, entry))
        return fail(writer, "out of memory");
    int64_t number = writer->terms.meta[KB_META_ENTRY_COUNT];
    sqlite3_bind_int64(writer->add_terms, 1, number);
    bind_text(writer, writer->add_terms, 2, kb_buf_str(&writer->terms.document));
    return run(writer, writer->add_terms) && pack(writer, entry) && store_entry(writer, entry, number);
}

static void store_array(kb_writer *writer, const char *sql, kb_str array) {
    sqlite3_stmt *insert = prepare(writer, sql);
    for (size_t start = 0; start < array.len && !writer->failed; start += KB_SLICE_BYTES) {
        kb_str slice = kb_str_slice(array, start, start + KB_SLICE_BYTES);
        check(writer, sqlite3_bind_blob64(insert, 1, slice.ptr, slice.len, SQLITE_STATIC));
        run(writer, insert);
    }
    sqlite3_finalize(insert);
}

static void store_meta(kb_writer *writer) {
    sqlite3_stmt *insert = prepare(writer, "INSERT INTO meta VALUES(?, ?)");
    for (size_t key = 0; key < KB_META_COUNT && !writer->failed; key++) {
        bind_text(writer, insert, 1, kb_str_of(kb_meta_names[key]));
        sqlite3_bind_int64(insert, 2, writer->terms.meta[key]);
        run(writer, insert);
    }
    sqlite3_finalize(insert);
}

bool kb_writer_commit(kb_writer *writer) {
    if (!writer->failed && !kb_terms_finish(&writer->terms))
        fail(writer, "out of memory");
    store_array(writer, "INSERT INTO frequencies(slice) VALUES(?)", kb_buf_str(&writer->terms.frequencies));
    store_array(writer, "INSERT INTO sieve(slice) VALUES(?)", kb_buf_str(&writer->terms.sieve));
    store_meta(writer);
    return execute(writer, "INSERT INTO search(search) VALUES('optimize'); COMMIT") &&
           kb_target_begin(&writer->target) &&
           run_with_text(writer, "VACUUM INTO ?", kb_buf_str(&writer->target.draft_path)) &&
           kb_target_publish(&writer->target);
}

void kb_writer_free(kb_writer *writer) {
    if (!writer)
        return;
    sqlite3_finalize(writer->add_entry);
    sqlite3_finalize(writer->add_terms);
    sqlite3_close(writer->db);
    kb_target_close(&writer->target);
    kb_terms_free(&writer->terms);
    deflateEnd(&writer->deflater);
    kb_buf_free(&writer->content);
    kb_buf_free(&writer->packed);
    free(writer);
}
