/* Ids that are readable, and that depend on no other entry unless two would be the same. */
#ifndef KB_ENTRY_ID_H
#define KB_ENTRY_ID_H

#include "base/arena.h"
#include "base/map.h"

/* "gpu/faq.md" and "Why no CUDA?" give "gpu/faq:why-no-cuda". */
kb_str kb_id_make(kb_arena *arena, kb_str path, kb_str title);
/* Where entries of one file share an id, give each a suffix from its content: their order then plays no part.
 */
void kb_id_tell_apart(kb_arena *arena, kb_entry *entries, size_t count);
/* Record the entry's id in `taken`. If it is there already, give the entry another and return false. */
bool kb_id_claim(kb_map *taken, kb_arena *arena, kb_entry *entry);

#endif
