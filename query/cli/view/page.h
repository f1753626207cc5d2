/* Output for people, gathered in memory. Text joins a draft, which is then laid out in rows. */
#ifndef KB_CLI_VIEW_PAGE_H
#define KB_CLI_VIEW_PAGE_H

#include "cli/view/glyphs.h"

typedef struct {
    kb_buf out; /* `failed` covers the whole page */
    kb_buf draft;
    size_t columns;
    bool has_colour;
    bool wants_gap;
} kb_page;

/* What stands to the left of a paragraph: spaces, quote bars, then a label such as a list marker. */
typedef struct {
    size_t indent;
    size_t quote_depth;
    size_t label_columns;
    kb_str label; /* on the first row only */
    unsigned label_look;
} kb_margin;

kb_page kb_page_new(size_t terminal_columns, bool has_colour);
void kb_page_free(kb_page *page);

/* Add to the draft. */
void kb_page_add(kb_page *page, kb_str text, unsigned look);
void kb_page_addf(kb_page *page, unsigned look, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Add spaces until the draft is this wide. */
void kb_page_pad(kb_page *page, size_t columns);
/* Cut the draft to this width, ending it with an ellipsis if anything is lost. */
void kb_page_shorten(kb_page *page, size_t columns);

/* Print the draft and empty it: wrapped to the page, or as one row however long. */
void kb_page_wrap(kb_page *page, kb_margin margin);
void kb_page_row(kb_page *page, kb_margin margin);

/* Print one line of code exactly as it is, tabs included. */
void kb_page_code(kb_page *page, size_t indent, kb_str line);

/* Leave one empty row before whatever is printed next. */
void kb_page_gap(kb_page *page);

/* The columns left for text beside `margin`; some always are. */
size_t kb_page_room(const kb_page *page, kb_margin margin);

/* Free a working buffer, and fail the page if it ran out of memory. */
void kb_page_release(kb_page *page, kb_buf *scratch);

#endif
