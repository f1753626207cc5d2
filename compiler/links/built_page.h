/* A page of the built site, as its blocks of text and the anchors that lead to them. */
#ifndef KB_LINKS_BUILT_PAGE_H
#define KB_LINKS_BUILT_PAGE_H

#include "base/arena.h"

/* A heading, paragraph, list item, table row or the like. */
typedef struct {
    kb_str letters;
    unsigned level;    /* of a heading, else 0 */
    kb_str id;         /* its own; may be empty */
    kb_str heading_id; /* of the nearest heading that has one, at or above it; may be empty */
} kb_built_block;

typedef struct {
    const kb_built_block *blocks; /* without navigation, tables of contents and code */
    size_t block_count;
    const kb_str *ids;
    size_t id_count;
    kb_str canonical; /* the address that the page gives for itself; may be empty */
    bool redirects;
} kb_built_page;

/* Any bytes will do; they are not retained. Running out of memory sets `arena->failed`. */
kb_built_page kb_built_page_parse(kb_arena *arena, kb_str html);

/* Turn `*fragment` into an id of the page: itself if it is one, else that of the heading which it spells.
 * False, and no change, if there is neither. */
bool kb_built_page_find_anchor(const kb_built_page *page, kb_arena *scratch, kb_str *fragment);

#endif
