#include "site/examples.h"

#include "base/json.h"

enum {
    MAX_EXAMPLES = 4,
    ENTRIES_TRIED_PER_EXAMPLE = 12,
    MIN_EXAMPLE_BYTES = 12,
    MAX_EXAMPLE_BYTES = 90 /* one line of the page */
};

typedef bool picker(kb_buf *out, kb_index *index, const kb_entry *entry);

static const kb_reply *ask(kb_search *search, kb_str text) {
    const kb_reply *reply = NULL;
    if (search && kb_search_feed(search, text) == KB_OK)
        kb_search_finish(search, &reply);
    return reply;
}

static bool offer(kb_buf *out, kb_index *index, const kb_entry *entry, kb_str text) {
    if (text.len < MIN_EXAMPLE_BYTES || text.len > MAX_EXAMPLE_BYTES)
        return false;
    kb_search *search = kb_search_new(index);
    const kb_reply *reply = ask(search, text);
    bool finds_it = reply && reply->matched && kb_str_equal(reply->results[0]->entry->id, entry->id);
    kb_search_free(search);
    if (finds_it && !kb_str_ends(kb_buf_str(out), KB_STR("[")))
        kb_buf_append_byte(out, ',');
    if (finds_it)
        kb_json_string(out, text);
    return finds_it;
}

static bool pick_error_line(kb_buf *out, kb_index *index, const kb_entry *entry) {
    bool picked = false;
    for (size_t i = 0; i < entry->question.block_count && !picked; i++) {
        const kb_block *block = &entry->question.blocks[i];
        if (block->kind != KB_BLOCK_CODE || block->run_count == 0)
            continue;
        kb_search *search = kb_search_new(index);
        const kb_reply *reply = ask(search, block->runs[0].text);
        picked =
            reply && reply->error_count > 0 && offer(out, index, entry, kb_str_trim(reply->errors[0].text));
        kb_search_free(search);
    }
    return picked;
}

static bool pick_title(kb_buf *out, kb_index *index, const kb_entry *entry) {
    return offer(out, index, entry, entry->title);
}

static bool pick_among(kb_buf *out, kb_index *index, const kb_reply *entries, picker *pick) {
    for (size_t i = 0; i < entries->result_count; i++)
        if (entries->results[i]->entry->answered && pick(out, index, entries->results[i]->entry))
            return true;
    return false;
}

static void pick_from_range(kb_buf *out, kb_index *index, size_t first, size_t count) {
    kb_search *search = kb_search_new(index);
    if (!search) {
        out->failed = true;
        return;
    }
    const kb_reply *entries = NULL;
    kb_search_limit(search, count < ENTRIES_TRIED_PER_EXAMPLE ? count : ENTRIES_TRIED_PER_EXAMPLE);
    if (kb_search_browse(search, first, &entries) == KB_OK &&
        !pick_among(out, index, entries, pick_error_line))
        pick_among(out, index, entries, pick_title);
    kb_search_free(search);
}

/* Entries are stored by path, so one from each stretch of them shows different subjects. */
void kb_examples_append(kb_buf *out, kb_index *index) {
    size_t entries = kb_index_entry_count(index);
    kb_buf_append_byte(out, '[');
    for (size_t i = 0; i < MAX_EXAMPLES; i++) {
        size_t first = entries * i / MAX_EXAMPLES;
        pick_from_range(out, index, first, entries * (i + 1) / MAX_EXAMPLES - first);
    }
    kb_buf_append_byte(out, ']');
}
