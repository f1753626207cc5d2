#include "cli/view/page.h"

#include "base/utf8.h"
#include "host/terminal.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MAX_COLUMNS = 100, /* longer rows of prose are hard to follow */
    MIN_ROOM_COLUMNS = 16,
    QUOTE_BAR_COLUMNS = 2,
    MAX_FORMATTED_BYTES = 256 /* for our own phrases and numbers; other text goes through kb_page_add() */
};

/* The terminal's own palette, so that light and dark themes both work. */
static const struct {
    unsigned look;
    const char *parameter;
} graphic_renditions[] = {
    {KB_LOOK_BOLD, ";1"},  {KB_LOOK_FAINT, ";2"},   {KB_LOOK_ITALIC, ";3"}, {KB_LOOK_UNDERLINE, ";4"},
    {KB_LOOK_GOOD, ";32"}, {KB_LOOK_NOTICE, ";33"}, {KB_LOOK_CODE, ";36"},
};

kb_page kb_page_new(size_t terminal_columns, bool has_colour) {
    return (kb_page){.columns = terminal_columns < MAX_COLUMNS ? terminal_columns : MAX_COLUMNS,
                     .has_colour = has_colour};
}

void kb_page_free(kb_page *page) {
    kb_buf_free(&page->out);
    kb_buf_free(&page->draft);
}

void kb_page_release(kb_page *page, kb_buf *scratch) {
    page->out.failed |= scratch->failed;
    kb_buf_free(scratch);
}

void kb_page_add(kb_page *page, kb_str text, unsigned look) {
    kb_glyphs_append(&page->draft, text, look);
}

void kb_page_addf(kb_page *page, unsigned look, const char *format, ...) {
    char text[MAX_FORMATTED_BYTES];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    kb_page_add(page, kb_str_of(text), look);
}

void kb_page_pad(kb_page *page, size_t columns) {
    for (size_t width = kb_glyphs_width(kb_glyphs_of(&page->draft)); width < columns; width++)
        kb_page_add(page, KB_STR(" "), KB_LOOK_PLAIN);
}

void kb_page_shorten(kb_page *page, size_t columns) {
    kb_glyphs draft = kb_glyphs_of(&page->draft);
    if (kb_glyphs_fitting(draft, columns) == draft.len)
        return;
    kb_buf_truncate(&page->draft, kb_glyphs_fitting(draft, columns > 0 ? columns - 1 : 0) * sizeof(kb_glyph));
    kb_page_add(page, KB_STR("…"), KB_LOOK_PLAIN);
}

void kb_page_gap(kb_page *page) {
    page->wants_gap = page->out.len > 0;
}

size_t kb_page_room(const kb_page *page, kb_margin margin) {
    size_t taken = margin.indent + margin.quote_depth * QUOTE_BAR_COLUMNS + margin.label_columns;
    return taken + MIN_ROOM_COLUMNS < page->columns ? page->columns - taken : MIN_ROOM_COLUMNS;
}

static void print_spaces(kb_page *page, size_t count) {
    kb_buf_printf(&page->out, "%*s", (int)count, "");
}

static void change_look(kb_page *page, unsigned from, unsigned to) {
    if (!page->has_colour || (from | KB_LOOK_UNBROKEN) == (to | KB_LOOK_UNBROKEN))
        return;
    kb_buf_append(&page->out, KB_STR("\033[0"));
    for (size_t i = 0; i < KB_COUNT(graphic_renditions); i++)
        if (to & graphic_renditions[i].look)
            kb_buf_append(&page->out, kb_str_of(graphic_renditions[i].parameter));
    kb_buf_append_byte(&page->out, 'm');
}

static void print_text(kb_page *page, kb_str text, unsigned look) {
    if (text.len == 0)
        return;
    change_look(page, KB_LOOK_PLAIN, look);
    kb_terminal_append(&page->out, text);
    change_look(page, look, KB_LOOK_PLAIN);
}

static void print_margin(kb_page *page, kb_margin margin) {
    if (page->wants_gap)
        kb_buf_append_byte(&page->out, '\n');
    page->wants_gap = false;
    print_spaces(page, margin.indent);
    for (size_t i = 0; i < margin.quote_depth; i++)
        print_text(page, KB_STR("│ "), KB_LOOK_FAINT);
    print_text(page, margin.label, margin.label_look);
    size_t label_width = kb_text_width(margin.label);
    if (label_width < margin.label_columns)
        print_spaces(page, margin.label_columns - label_width);
}

static void print_row(kb_page *page, kb_margin margin, kb_glyphs row) {
    print_margin(page, margin);
    unsigned look = KB_LOOK_PLAIN;
    for (size_t i = 0; i < row.len; i++) {
        change_look(page, look, row.ptr[i].look);
        look = row.ptr[i].look;
        kb_utf8_append(&page->out, row.ptr[i].character);
    }
    change_look(page, look, KB_LOOK_PLAIN);
    while (kb_str_ends(kb_buf_str(&page->out), KB_STR(" ")))
        kb_buf_truncate(&page->out, page->out.len - 1);
    kb_buf_append_byte(&page->out, '\n');
}

static void empty_draft(kb_page *page) {
    page->out.failed |= page->draft.failed;
    kb_buf_truncate(&page->draft, 0);
}

void kb_page_row(kb_page *page, kb_margin margin) {
    print_row(page, margin, kb_glyphs_of(&page->draft));
    empty_draft(page);
}

void kb_page_wrap(kb_page *page, kb_margin margin) {
    kb_glyphs rest = kb_glyphs_of(&page->draft);
    do {
        print_row(page, margin, kb_glyphs_take_row(&rest, kb_page_room(page, margin)));
        margin.label = KB_STR("");
    } while (rest.len > 0);
    empty_draft(page);
}

void kb_page_code(kb_page *page, size_t indent, kb_str line) {
    print_margin(page, (kb_margin){.indent = line.len > 0 ? indent : 0});
    for (kb_str rest = line, piece; kb_str_split(&rest, '\t', &piece);) {
        print_text(page, piece, KB_LOOK_CODE);
        if (piece.ptr + piece.len < line.ptr + line.len)
            kb_buf_append_byte(&page->out, '\t');
    }
    kb_buf_append_byte(&page->out, '\n');
}
