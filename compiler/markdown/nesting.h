/* The quotes, list items and indented boxes that a line stands in. Start from {0}. */
#ifndef KB_MARKDOWN_NESTING_H
#define KB_MARKDOWN_NESTING_H

#include "base/str.h"

enum { KB_MAX_NESTING = 16 }; /* further markers stay as text */

typedef enum { KB_NEST_QUOTE, KB_NEST_ITEM, KB_NEST_BOX, KB_NEST_FOLD } kb_nest_kind;

typedef struct {
    kb_nest_kind kind;
    size_t min_indent; /* authors often indent less than CommonMark asks */
    size_t indent;
} kb_nest;

typedef struct {
    kb_nest open[KB_MAX_NESTING];
    size_t depth;
} kb_nesting;

/* Take the prefixes of the open containers off `*line`, and return how many of them it continues. */
size_t kb_nesting_match(const kb_nesting *nesting, kb_str *line);
/* Open the quotes and items that `*line` starts with, and return the last item's marker. */
kb_str kb_nesting_enter(kb_nesting *nesting, kb_str *line);
/* Open a box or a fold, whose content is indented below `line`. */
void kb_nesting_enter_indented(kb_nesting *nesting, kb_nest_kind kind, kb_str line);
unsigned kb_nesting_count(const kb_nesting *nesting, kb_nest_kind kind);

#endif
