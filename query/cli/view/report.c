#include "cli/view/report.h"

#include "cli/view/blocks.h"
#include "cli/view/excerpt.h"

enum {
    INDENT = 2,
    GUTTER_COLUMNS = 2,
    FACT_LABEL_COLUMNS = 8,
    MIN_TITLE_COLUMNS = 40 /* a title cut shorter no longer tells its entry from the others */
};

static const kb_margin flush_left = {0};
static const kb_margin indented = {.indent = INDENT};

static void add_joined(kb_sheet *sheet, const kb_str *items, size_t count, const char *separator,
                       unsigned look) {
    for (size_t i = 0; i < count; i++) {
        kb_sheet_add(sheet, kb_str_of(i > 0 ? separator : ""), look);
        kb_sheet_add(sheet, items[i], look);
    }
}

static void print_heading(kb_sheet *sheet, const char *heading) {
    kb_sheet_gap(sheet);
    kb_sheet_add(sheet, kb_str_of(heading), KB_LOOK_BOLD);
    kb_sheet_wrap(sheet, flush_left);
}

/* Print the draft beside a label, unbroken so that it can be copied or clicked. */
static void print_fact(kb_sheet *sheet, const char *label) {
    kb_sheet_row(sheet, (kb_margin){.indent = INDENT,
                                    .label = kb_str_of(label),
                                    .label_columns = FACT_LABEL_COLUMNS,
                                    .label_look = KB_LOOK_FAINT});
}

static void print_origin(kb_sheet *sheet, const kb_result *result, const kb_scope *scope) {
    const kb_entry *entry = result->entry;
    kb_sheet_gap(sheet);
    kb_sheet_add(sheet, entry->path, KB_LOOK_PLAIN);
    kb_sheet_addf(sheet, KB_LOOK_PLAIN, ":%zu", entry->line);
    if (scope->has_several_indexes) {
        kb_sheet_add(sheet, KB_STR(" in "), KB_LOOK_FAINT);
        kb_sheet_add(sheet, result->index, KB_LOOK_PLAIN);
    }
    print_fact(sheet, "Source");
    if (entry->url.len > 0) {
        kb_sheet_add(sheet, entry->url, KB_LOOK_UNDERLINE);
        print_fact(sheet, "URL");
    }
    kb_sheet_add(sheet, entry->id, KB_LOOK_PLAIN);
    print_fact(sheet, "Id");
}

static void print_answer(kb_sheet *sheet, const kb_entry *entry) {
    if (entry->kind == KB_KIND_ENTRY && !entry->answered) {
        kb_sheet_add(sheet, KB_STR("This problem is known, no answer yet."), KB_LOOK_NOTICE);
        kb_sheet_wrap(sheet, indented);
        kb_sheet_gap(sheet);
    }
    kb_blocks_print(sheet, &entry->answer, INDENT);
}

/* A section's own heading is often just "Usage", so it is named by the headings above it too. */
static void add_title(kb_sheet *sheet, const kb_entry *entry, unsigned look) {
    for (size_t i = 0; entry->kind == KB_KIND_SECTION && i < entry->context_count; i++) {
        kb_sheet_add(sheet, entry->context[i], look);
        kb_sheet_add(sheet, KB_STR(" › "), KB_LOOK_FAINT);
    }
    kb_sheet_add(sheet, entry->title, look);
}

static void print_match_title(kb_sheet *sheet, const kb_entry *entry, size_t position, size_t match_count) {
    const unsigned look = KB_LOOK_BOLD | KB_LOOK_GOOD;
    kb_sheet_gap(sheet);
    kb_sheet_addf(sheet, look, "%s", entry->kind == KB_KIND_SECTION ? "Docs section" : "Known issue");
    if (match_count > 1)
        kb_sheet_addf(sheet, look, " %zu of %zu", position + 1, match_count);
    kb_sheet_add(sheet, KB_STR(": "), look);
    add_title(sheet, entry, KB_LOOK_BOLD);
    kb_sheet_wrap(sheet, flush_left);
}

static void print_match(kb_sheet *sheet, const kb_result *result, const kb_scope *scope) {
    kb_sheet_gap(sheet);
    const kb_evidence *deciding = result->evidence;
    if (result->evidence_count > 0)
        kb_excerpt_print(sheet, deciding->query, deciding->marks, deciding->mark_count, INDENT);
    kb_sheet_gap(sheet);
    print_answer(sheet, result->entry);
    print_origin(sheet, result, scope);
}

static kb_str listing_note(const kb_entry *entry) {
    if (entry->kind == KB_KIND_SECTION)
        return KB_STR(" (docs section)");
    return entry->answered ? KB_STR("") : KB_STR(" (known, no answer yet)");
}

/* The width for the listed titles, or 0 if their ids leave too little room beside them. */
static size_t title_columns(const kb_sheet *sheet, const kb_result *const *results, size_t count) {
    size_t titles = 0;
    size_t ids = 0;
    for (size_t i = 0; i < count; i++) {
        const kb_entry *entry = results[i]->entry;
        size_t title = kb_text_width(entry->title) + listing_note(entry).len;
        size_t id = kb_text_width(entry->id) + GUTTER_COLUMNS;
        titles = title > titles ? title : titles;
        ids = id > ids ? id : ids;
    }
    size_t room = kb_sheet_room(sheet, indented);
    if (titles + ids <= room)
        return titles;
    return ids + MIN_TITLE_COLUMNS <= room ? room - ids : 0;
}

static void add_listed_title(kb_sheet *sheet, const kb_entry *entry, size_t columns) {
    kb_str note = listing_note(entry);
    kb_sheet_add(sheet, entry->title, KB_LOOK_PLAIN);
    kb_sheet_shorten(sheet, columns > note.len ? columns - note.len : columns);
    kb_sheet_add(sheet, note, KB_LOOK_FAINT);
}

/* The id is never cut, since it is there to be copied. */
static void print_listed(kb_sheet *sheet, const kb_entry *entry, size_t columns) {
    if (columns > 0) {
        add_listed_title(sheet, entry, columns);
        kb_sheet_pad(sheet, columns + GUTTER_COLUMNS);
    } else {
        add_listed_title(sheet, entry, kb_sheet_room(sheet, indented));
        kb_sheet_row(sheet, indented);
        kb_sheet_pad(sheet, INDENT);
    }
    kb_sheet_add(sheet, entry->id, KB_LOOK_FAINT);
    kb_sheet_row(sheet, indented);
}

static void print_listing(kb_sheet *sheet, const char *heading, const kb_result *const *results,
                          size_t count) {
    if (count == 0)
        return;
    kb_sheet_gap(sheet);
    kb_sheet_add(sheet, kb_str_of(heading), KB_LOOK_BOLD);
    kb_sheet_add(sheet, KB_STR(" (read one with kbq --show ID)"), KB_LOOK_FAINT);
    kb_sheet_wrap(sheet, flush_left);
    size_t columns = title_columns(sheet, results, count);
    for (size_t i = 0; i < count; i++)
        print_listed(sheet, results[i]->entry, columns);
}

static void print_scope(kb_sheet *sheet, const kb_scope *scope) {
    kb_sheet_add(sheet, KB_STR("Searched "), KB_LOOK_PLAIN);
    kb_sheet_add(sheet, scope->index_names, KB_LOOK_PLAIN);
    kb_sheet_addf(sheet, KB_LOOK_UNBROKEN, " (%zu %s)", scope->entry_count,
                  scope->entry_count == 1 ? "entry" : "entries");
    if (scope->tag_count > 0)
        kb_sheet_add(sheet, KB_STR(", keeping to those tagged "), KB_LOOK_PLAIN);
    add_joined(sheet, scope->tags, scope->tag_count, " and ", KB_LOOK_PLAIN);
    kb_sheet_add(sheet, KB_STR("."), KB_LOOK_PLAIN);
    kb_sheet_wrap(sheet, flush_left);
}

static void print_no_match(kb_sheet *sheet, const kb_reply *reply, const kb_scope *scope) {
    kb_sheet_add(sheet, KB_STR("No known issue matches."), KB_LOOK_BOLD | KB_LOOK_NOTICE);
    kb_sheet_wrap(sheet, flush_left);
    print_scope(sheet, scope);
    if (reply->error_count > 0) {
        print_heading(sheet, "Taken for the error");
        kb_excerpt_print(sheet, reply->errors[0], NULL, 0, INDENT);
    } else {
        kb_sheet_add(sheet, KB_STR("No line of the input looks like an error."), KB_LOOK_PLAIN);
        kb_sheet_wrap(sheet, flush_left);
    }
    print_listing(sheet, "Closest entries, none of them a match", reply->results, reply->result_count);
    if (reply->error_count > 0) {
        print_heading(sheet, "To start an entry for it");
        kb_sheet_add(sheet, KB_STR("COMMAND 2>&1 | kbc new > entry.md"), KB_LOOK_PLAIN);
        kb_sheet_wrap(sheet, indented);
    }
}

void kb_report_reply(kb_sheet *sheet, const kb_reply *reply, const kb_scope *scope) {
    size_t match_count = 0;
    while (match_count < reply->result_count && reply->results[match_count]->matched)
        match_count++;
    if (match_count == 0) {
        print_no_match(sheet, reply, scope);
        return;
    }
    for (size_t i = 0; i < match_count; i++) {
        print_match_title(sheet, reply->results[i]->entry, i, match_count);
        print_match(sheet, reply->results[i], scope);
    }
    print_listing(sheet, "Next closest", reply->results + match_count, reply->result_count - match_count);
}

static void print_part(kb_sheet *sheet, const char *heading, const kb_part *part) {
    if (part->block_count == 0)
        return;
    print_heading(sheet, heading);
    kb_sheet_gap(sheet);
    kb_blocks_print(sheet, part, INDENT);
}

void kb_report_entry(kb_sheet *sheet, const kb_result *result, const kb_scope *scope) {
    const kb_entry *entry = result->entry;
    add_title(sheet, entry, KB_LOOK_BOLD | KB_LOOK_GOOD);
    kb_sheet_wrap(sheet, flush_left);
    print_part(sheet, "Question", &entry->question);
    print_part(sheet, "Also seen as", &entry->also_seen);
    print_heading(sheet, entry->kind == KB_KIND_SECTION ? "Docs section" : "Answer");
    kb_sheet_gap(sheet);
    print_answer(sheet, entry);
    print_origin(sheet, result, scope);
    if (entry->tag_count > 0) {
        add_joined(sheet, entry->tags, entry->tag_count, ", ", KB_LOOK_PLAIN);
        print_fact(sheet, "Tags");
    }
}

void kb_report_divider(kb_sheet *sheet) {
    kb_sheet_row(sheet, flush_left);
    kb_sheet_add(sheet, KB_STR("── kbq "), KB_LOOK_FAINT);
    while (!sheet->draft.failed && kb_glyphs_of(&sheet->draft).len < sheet->columns)
        kb_sheet_add(sheet, KB_STR("─"), KB_LOOK_FAINT);
    kb_sheet_row(sheet, flush_left);
}
