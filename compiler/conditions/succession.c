#include "conditions/succession.h"

#include "base/utf8.h"
#include "match/conditions.h"

#include <stdio.h>

enum { MAX_QUOTED_ID_BYTES = 100 };

typedef struct {
    kb_str successor;
    kb_str location;
    size_t line;
} link;

bool kb_succession_add(kb_succession *succession, const kb_entry *entry, kb_str location, size_t line) {
    uint32_t *place = kb_map_insert(&succession->by_id, kb_str_hash(entry->id));
    link *added = place ? KB_BUF_PUSH(&succession->links, link) : NULL;
    if (!added)
        return false;
    *place = (uint32_t)KB_BUF_COUNT(&succession->links, link) - 1;
    *added = (link){kb_arena_copy(&succession->arena, entry->superseded_by),
                    kb_arena_copy(&succession->arena, location), line};
    return !succession->arena.failed;
}

/* NULL if nothing is wrong. A chain that only leads into a circle is mended with it. */
static const char *problem_of(const kb_succession *succession, const link *first, const kb_map *ids) {
    if (!kb_map_find(ids, kb_str_hash(first->successor)))
        return "names no entry of these sources; use an id that `kbc list --json` shows";
    const link *passed[KB_MAX_SUCCESSORS] = {first};
    for (size_t count = 1;; count++) {
        const uint32_t *place = kb_map_find(&succession->by_id, kb_str_hash(passed[count - 1]->successor));
        const link *next = place ? KB_BUF_ITEMS(&succession->links, link) + *place : NULL;
        if (next == first)
            return "goes in a circle, so it is ignored; remove it from the entry that is current";
        for (size_t i = 0; i < count; i++)
            if (!next || next == passed[i])
                return NULL;
        if (count == KB_MAX_SUCCESSORS)
            return "starts too long a chain, so it is ignored; name the entry that is current";
        passed[count] = next;
    }
}

void kb_succession_check(const kb_succession *succession, const kb_map *ids, kb_succession_sink *sink,
                         void *context) {
    const link *reported = NULL;
    for (size_t i = 0; i < KB_BUF_COUNT(&succession->links, link); i++) {
        const link *own = KB_BUF_ITEMS(&succession->links, link) + i;
        const char *wrong = problem_of(succession, own, ids);
        /* A line of front matter stands for all of its file's entries. */
        if (!wrong ||
            (reported && reported->line == own->line && kb_str_equal(reported->location, own->location)))
            continue;
        kb_problem problem = {.severity = KB_PROBLEM_WARNING, .line = own->line};
        kb_str quoted = kb_utf8_prefix(own->successor, MAX_QUOTED_ID_BYTES);
        (void)snprintf(problem.text, sizeof problem.text, "superseded_by \"%.*s\" %s", KB_PRINTF_ARGS(quoted),
                       wrong);
        sink(context, own->location, &problem);
        reported = own;
    }
}

void kb_succession_free(kb_succession *succession) {
    kb_arena_free(&succession->arena);
    kb_buf_free(&succession->links);
    kb_map_free(&succession->by_id);
}
