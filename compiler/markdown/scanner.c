/* Reading lines and collecting them into pieces. */
#include "markdown/scanner.h"

#include "markdown/html.h"
#include "markdown/prose.h"
#include "source/log_text.h"

void kb_scanner_open(kb_scanner *scanner, kb_piece_kind kind) {
    kb_scanner_close(scanner);
    const kb_nesting *nesting = &scanner->nesting;
    unsigned boxes = kb_nesting_count(nesting, KB_NEST_BOX) + scanner->open_boxes;
    scanner->open = (kb_piece){
        .kind = kind,
        .list_depth = kb_nesting_count(nesting, KB_NEST_ITEM),
        .quote_depth = kb_nesting_count(nesting, KB_NEST_QUOTE) + boxes,
        .folded = scanner->open_folds > 0 || kb_nesting_count(nesting, KB_NEST_FOLD) > 0,
        .marker = scanner->item_marker,
        .line = scanner->line,
        .start = scanner->line_start,
        .end = scanner->line_end,
    };
    scanner->item_marker = KB_STR("");
    scanner->is_open = true;
    scanner->text_len = 0;
    kb_buf_truncate(&scanner->text, 0);
}

void kb_scanner_add_gap(kb_scanner *scanner, kb_str line) {
    kb_buf_append(&scanner->text, line);
    kb_buf_append_byte(&scanner->text, '\n');
}

void kb_scanner_add_line(kb_scanner *scanner, kb_str line) {
    scanner->text_len = scanner->text.len + line.len;
    scanner->open.end = scanner->line_end;
    kb_scanner_add_gap(scanner, line);
}

/* People quote errors that read like sentences, so in a quote one error line makes all of it a log. */
static bool is_quoted_log(const kb_scanner *scanner, kb_str text) {
    if (kb_nesting_count(&scanner->nesting, KB_NEST_QUOTE) == 0 ||
        kb_label_read(text).role == KB_LABEL_ANSWER)
        return false;
    bool has_log = false;
    for (kb_str line; kb_str_split(&text, '\n', &line);) {
        if (!has_log && kb_prose_is_certain(line))
            return false;
        has_log = has_log || kb_text_is_log_line(line);
    }
    return has_log;
}

static kb_label read_label(const kb_piece *piece) {
    if (piece->kind != KB_PIECE_PARAGRAPH && piece->kind != KB_PIECE_HEADING && piece->kind != KB_PIECE_FOLD)
        return (kb_label){.rest = piece->text};
    return kb_label_read_unless_error(piece->text);
}

void kb_scanner_close(kb_scanner *scanner) {
    if (!scanner->is_open)
        return;
    scanner->is_open = false;
    kb_piece *piece = &scanner->open;
    kb_str text = kb_str_slice(kb_buf_str(&scanner->text), 0, scanner->text_len);
    if (piece->kind == KB_PIECE_PARAGRAPH && is_quoted_log(scanner, text))
        piece->kind = KB_PIECE_LOG;
    bool empty =
        kb_piece_is_verbatim(piece) ? kb_line_trim(text).len == 0 : kb_html_is_invisible(kb_line_trim(text));
    kb_piece *kept = empty ? NULL : KB_BUF_PUSH(&scanner->pieces, kb_piece);
    if (!kept)
        return;
    piece->text = kb_arena_copy(scanner->arena, kb_piece_is_verbatim(piece) ? text : kb_line_trim(text));
    piece->label = read_label(piece);
    piece->number = KB_BUF_COUNT(&scanner->pieces, kb_piece) - 1;
    *kept = *piece;
}

void kb_scanner_add_tail(kb_scanner *scanner, kb_str tail) {
    kb_scanner_open(scanner, KB_PIECE_PARAGRAPH);
    if (tail.len > 0)
        scanner->open.start = (size_t)(tail.ptr - scanner->page.source.ptr);
    kb_scanner_add_line(scanner, tail);
    kb_scanner_close(scanner);
}

void kb_scanner_define_link(kb_scanner *scanner, kb_str name, kb_str address) {
    uint32_t *number = kb_map_insert(&scanner->page.link_numbers, kb_page_link_key(name));
    kb_str *kept = number && *number == 0 ? KB_BUF_PUSH(&scanner->link_addresses, kb_str) : NULL;
    if (!kept)
        return;
    *kept = address;
    *number = (uint32_t)KB_BUF_COUNT(&scanner->link_addresses, kb_str);
}

bool kb_scanner_next_line(kb_scanner *scanner, kb_str *line) {
    size_t start = scanner->page.source.len - scanner->unread.len;
    if (!kb_str_split(&scanner->unread, '\n', line))
        return false;
    scanner->line++;
    scanner->line_start = start;
    scanner->line_end = start + line->len;
    return true;
}

kb_str kb_scanner_peek(const kb_scanner *scanner) {
    kb_str unread = scanner->unread;
    kb_str line = KB_STR("");
    kb_str_split(&unread, '\n', &line);
    kb_nesting_match(&scanner->nesting, &line);
    return kb_line_trim(line);
}
