/* Keeps the deciding lines of a log of any length: the cause, its neighbours, and the last error. */
#ifndef KB_DRAFT_EXCERPT_H
#define KB_DRAFT_EXCERPT_H

#include "log/lines.h"

/* Before: three Python frames with their source. After: a compiler's echo, caret and verdict. */
enum { KB_LINES_BEFORE = 6, KB_LINES_AFTER = 4, KB_EXCERPT_LINES = KB_LINES_BEFORE + KB_LINES_AFTER + 2 };

typedef struct {
    char text[KB_MAX_LINE_BYTES + 1];
    kb_line_kind kind;
    bool follows_gap;
} kb_excerpt_line;

typedef struct {
    kb_excerpt_line lines[KB_EXCERPT_LINES];
    size_t count;
    size_t deciding; /* the cause; where there is none, the last line */
    bool has_cause;
    /* Used while reading. */
    kb_cue_matcher matcher;
    kb_line_reader reader;
    kb_excerpt_line recent[KB_LINES_BEFORE];
    size_t seen_count;
    size_t seen_when_kept;
    size_t lines_wanted;
    kb_excerpt_line last_error;
    size_t cut_line_number;
    bool in_private_key;
} kb_excerpt;

/* NULL if memory runs out. */
kb_excerpt *kb_excerpt_new(void);
void kb_excerpt_feed(kb_excerpt *excerpt, kb_str bytes);
/* False if memory ran out. */
bool kb_excerpt_end(kb_excerpt *excerpt);
/* NULL is allowed. */
void kb_excerpt_free(kb_excerpt *excerpt);

#endif
