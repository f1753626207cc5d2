/* Pairing the blocks of a source with those of a built page, in order. */
#ifndef KB_LINKS_ALIGNMENT_H
#define KB_LINKS_ALIGNMENT_H

#include "links/built_page.h"
#include "links/manuscript.h"

typedef struct {
    const kb_built_block **partners; /* for each written block; NULL where the page lacks it */
    size_t found_bytes;              /* of the letters that have a partner */
    size_t total_bytes;
} kb_alignment;

/* `partners` is NULL if memory runs out. */
kb_alignment kb_align(kb_arena *arena, const kb_manuscript *manuscript, const kb_built_page *page);

/* The id that leads to what starts on `line`: its own, else that of the nearest heading above; it is empty
 * for the top of the page. False if a heading starts there and the page lacks it. */
bool kb_alignment_anchor(const kb_alignment *alignment, const kb_manuscript *manuscript, size_t line,
                         kb_str *id);

#endif
