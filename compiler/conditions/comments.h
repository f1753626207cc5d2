/* The comments of a page that hold conditions as YAML. A docs site shows none of them. */
#ifndef KB_CONDITIONS_COMMENTS_H
#define KB_CONDITIONS_COMMENTS_H

#include "conditions/declared.h"
#include "markdown/page.h"

typedef struct {
    kb_declared declared;
    size_t line;
    size_t pieces_before; /* one that it stands in included */
} kb_condition_comment;

/* Append a kb_condition_comment to `comments` for each that opens with a condition's key, in the page's
 * order. `first_line` is the page's. */
void kb_comments_find(kb_buf *comments, kb_arena *arena, const kb_page *page, size_t first_line,
                      kb_buf *problems);

#endif
