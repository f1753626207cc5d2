#include "index/watched.h"

#include "base/utf8.h"
#include "index/watchlist.h"
#include "match/versions.h"

/* `separator` replaces each - and _, unless it is NUL. */
static void add_item(kb_watched *watched, kb_watch_kind kind, kb_str text, char separator) {
    kb_buf *list = &watched->list;
    size_t start = list->len;
    kb_buf_append_byte(list, (char)kind);
    kb_watch_fold(list, kb_utf8_prefix(text, KB_MAX_PHRASE_BYTES));
    for (size_t at = start; separator && at < list->len; at++)
        if (list->ptr[at] == '-' || list->ptr[at] == '_')
            list->ptr[at] = separator;
    kb_buf_append_byte(list, '\n');
    uint32_t *uses = kb_map_insert(&watched->listed, kb_str_hash(kb_str_from(kb_buf_str(list), start)));
    if (uses && (*uses)++ > 0)
        kb_buf_truncate(list, start);
}

bool kb_watched_add(kb_watched *watched, const kb_entry *entry) {
    for (size_t i = 0; i < entry->required_count; i++)
        add_item(watched, KB_WATCH_PHRASE, entry->required[i], '\0');
    for (size_t i = 0; i < entry->excluded_count; i++)
        add_item(watched, KB_WATCH_PHRASE, entry->excluded[i], '\0');
    for (size_t i = 0; i < entry->applies_to_count; i++) {
        kb_str package = kb_range_package(entry->applies_to[i]);
        add_item(watched, KB_WATCH_PACKAGE, package, '\0');
        add_item(watched, KB_WATCH_PACKAGE, package, '-');
        add_item(watched, KB_WATCH_PACKAGE, package, '_');
    }
    return !watched->list.failed && !watched->listed.failed;
}

void kb_watched_free(kb_watched *watched) {
    kb_buf_free(&watched->list);
    kb_map_free(&watched->listed);
}
