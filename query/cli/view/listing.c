#include "cli/view/listing.h"

enum {
    INDENT = 2,
    GUTTER_COLUMNS = 2,
    MIN_TITLE_COLUMNS = 40 /* a title cut shorter no longer tells its entry from the others */
};

static const kb_margin flush_left = {0};
static const kb_margin indented = {.indent = INDENT};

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

void kb_listing_print(kb_sheet *sheet, const char *heading, const kb_result *const *results, size_t count) {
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
