/* The caller's thread analyses entries into batches, while a second one compresses and stores the batch
 * before. Batches are stored in order, one at a time, so the bytes do not depend on timing. */
#include "index/writer.h"

#include "index/content.h"
#include "index/store.h"
#include "index/target.h"

#include <pthread.h>
#include <stdlib.h>

enum { BATCH_BYTES = 4 * 1024 * 1024 };

typedef struct {
    kb_store *store;
    kb_arena texts;
    kb_buf rows; /* kb_row */
    size_t bytes;
} batch;

struct kb_writer {
    kb_target target;
    kb_buf *error;
    bool failed;
    kb_term_collector terms;
    kb_buf content;
    kb_store *store; /* the thread's while `is_storing` */
    batch filling;
    batch storing;
    pthread_t thread;
    bool is_storing;
};

static bool fail(kb_writer *writer, const char *problem) {
    if (!writer->failed)
        kb_buf_printf(writer->error, "%s: cannot write the index: %s", writer->target.name, problem);
    writer->failed = true;
    return false;
}

static void wait_for_thread(kb_writer *writer) {
    if (writer->is_storing)
        pthread_join(writer->thread, NULL);
    writer->is_storing = false;
}

static bool is_store_sound(kb_writer *writer) {
    wait_for_thread(writer);
    const char *problem = kb_store_problem(writer->store);
    return problem ? fail(writer, problem) : !writer->failed;
}

static void *store_batch(void *context) {
    batch *rows = context;
    for (size_t i = 0; i < KB_BUF_COUNT(&rows->rows, kb_row); i++)
        kb_store_add(rows->store, KB_BUF_ITEMS(&rows->rows, kb_row) + i);
    return NULL;
}

static bool hand_over(kb_writer *writer) {
    if (!is_store_sound(writer))
        return false;
    batch spent = writer->storing;
    writer->storing = writer->filling;
    writer->storing.store = writer->store;
    writer->is_storing = pthread_create(&writer->thread, NULL, store_batch, &writer->storing) == 0;
    if (!writer->is_storing)
        store_batch(&writer->storing);
    kb_arena_reset(&spent.texts);
    kb_buf_truncate(&spent.rows, 0);
    spent.bytes = 0;
    writer->filling = spent;
    return true;
}

kb_writer *kb_writer_open(const char *path, kb_str glossary, kb_buf *error) {
    kb_writer *writer = calloc(1, sizeof *writer);
    if (!writer) {
        kb_buf_printf(error, "%s: out of memory", path);
        return NULL;
    }
    writer->error = error;
    if (kb_target_open(&writer->target, path, error)) {
        writer->store = kb_store_open(glossary);
        if (!writer->store || !kb_terms_begin(&writer->terms, glossary))
            fail(writer, "out of memory");
        else if (is_store_sound(writer))
            return writer;
    }
    kb_writer_free(writer);
    return NULL;
}

static bool add_row(batch *rows, const kb_entry *entry, kb_str content, kb_str terms) {
    kb_row *row = KB_BUF_PUSH(&rows->rows, kb_row);
    if (!row)
        return false;
    row->columns = (kb_entry){.id = kb_arena_copy(&rows->texts, entry->id),
                              .title = kb_arena_copy(&rows->texts, entry->title),
                              .kind = entry->kind,
                              .path = kb_arena_copy(&rows->texts, entry->path),
                              .line = entry->line,
                              .url = kb_arena_copy(&rows->texts, entry->url),
                              .answered = entry->answered};
    row->content = kb_arena_copy(&rows->texts, content);
    row->terms = kb_arena_copy(&rows->texts, terms);
    rows->bytes += sizeof *row + content.len + terms.len;
    return !rows->texts.failed;
}

bool kb_writer_add(kb_writer *writer, const kb_entry *entry) {
    if (writer->failed)
        return false;
    if (writer->terms.meta[KB_META_ENTRY_COUNT] == KB_MAX_ENTRIES)
        return fail(writer, "an index holds at most 10,000,000 entries");
    kb_buf_truncate(&writer->content, 0);
    kb_content_encode(entry, &writer->content);
    if (writer->content.len > KB_MAX_CONTENT_BYTES)
        return fail(writer, "an entry is too large to store");
    if (writer->content.failed || !kb_terms_add(&writer->terms, entry) ||
        !add_row(&writer->filling, entry, kb_buf_str(&writer->content), kb_buf_str(&writer->terms.document)))
        return fail(writer, "out of memory");
    return writer->filling.bytes < BATCH_BYTES || hand_over(writer);
}

bool kb_writer_commit(kb_writer *writer) {
    if (!hand_over(writer))
        return false;
    if (!kb_terms_finish(&writer->terms))
        return fail(writer, "out of memory");
    if (is_store_sound(writer) && kb_store_finish(writer->store, &writer->terms)) {
        if (!kb_target_begin(&writer->target))
            return false;
        kb_store_copy_to(writer->store, kb_buf_str(&writer->target.draft_path));
    }
    return is_store_sound(writer) && kb_target_publish(&writer->target);
}

static void free_batch(batch *rows) {
    kb_arena_free(&rows->texts);
    kb_buf_free(&rows->rows);
}

void kb_writer_free(kb_writer *writer) {
    if (!writer)
        return;
    wait_for_thread(writer);
    kb_store_free(writer->store);
    kb_target_close(&writer->target);
    kb_terms_free(&writer->terms);
    kb_buf_free(&writer->content);
    free_batch(&writer->filling);
    free_batch(&writer->storing);
    free(writer);
}
