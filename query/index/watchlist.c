/* At each byte, the last few are looked up among the items' endings; where one fits, the text before it is
 * hashed backwards. Unlike an automaton, this needs next to no building, which each run of kbq would pay for.
 */
#include "index/watchlist.h"

#include "base/utf8.h"

#include <stdlib.h>

enum { WIDEST_ENDING = 8, FILTER_BITS_PER_KEY = 32, MIN_FILTER_LOG2 = 12, IS_PHRASE = 1, IS_PACKAGE = 2 };

static const struct {
    uint32_t first;
    uint32_t last;
    uint32_t first_folded;
} foldings[] = {
    {0xA0, 0xA0, ' '},     {0xC0, 0xD6, 0xE0},    {0xD8, 0xDE, 0xF8},     {0x391, 0x3A9, 0x3B1},
    {0x400, 0x40F, 0x450}, {0x410, 0x42F, 0x430}, {0x2018, 0x2018, '\''}, {0x2019, 0x2019, '\''},
    {0x201C, 0x201C, '"'}, {0x201D, 0x201D, '"'}, {0x3000, 0x3000, ' '},  {0xFF01, 0xFF5E, '!'},
};

static uint32_t fold_character(uint32_t character) {
    for (size_t i = 0; i < KB_COUNT(foldings) && character >= foldings[i].first; i++)
        if (character <= foldings[i].last)
            return foldings[i].first_folded + (character - foldings[i].first);
    return character;
}

/* The result is never longer than `text`, and `out` has that much room. */
static size_t fold_into(char *out, kb_str text) {
    size_t len = 0;
    for (size_t at = 0, start = 0; at < text.len; start = at) {
        uint32_t character = (unsigned char)text.ptr[at];
        if (character < 0x80)
            at++;
        else
            character = fold_character(kb_utf8_next(text, &at));
        if (character <= ' ') {
            if (len > 0 && out[len - 1] != ' ')
                out[len++] = ' ';
        } else if (character < 0x80) {
            out[len++] = kb_to_lower((char)character);
        } else if (character < 0x800) {
            out[len++] = (char)(0xC0 | character >> 6);
            out[len++] = (char)(0x80 | (character & 0x3F));
        } else {
            memcpy(out + len, text.ptr + start, at - start);
            len += at - start;
        }
    }
    return len - (len > 0 && out[len - 1] == ' ');
}

void kb_watch_fold(kb_buf *out, kb_str text) {
    size_t start = out->len;
    char *room = kb_buf_push(out, text.len);
    if (room)
        kb_buf_truncate(out, start + fold_into(room, text));
}

static uint64_t key_of_folded(kb_str folded) {
    uint64_t key = 0;
    for (size_t at = folded.len; at > 0; at--)
        key = kb_map_combine(key, (unsigned char)folded.ptr[at - 1]);
    return key;
}

uint64_t kb_watch_key(kb_str text) {
    char folded[KB_MAX_PHRASE_BYTES];
    return key_of_folded((kb_str){folded, fold_into(folded, kb_utf8_prefix(text, sizeof folded))});
}

static uint64_t filter_bit(const kb_watchlist *list, uint64_t key) {
    return (key * 0x9e3779b97f4a7c15U) >> list->filter_shift;
}

static bool may_hold(const kb_watchlist *list, uint64_t key) {
    uint64_t bit = filter_bit(list, key);
    return list->filter[bit / 64] >> (bit % 64) & 1;
}

static void add_to_filter(kb_watchlist *list, const kb_map *map) {
    for (size_t i = 0; i < map->capacity; i++) {
        uint64_t bit = filter_bit(list, map->slots[i].key);
        list->filter[bit / 64] |= (uint64_t)map->slots[i].used << (bit % 64);
    }
}

static bool make_filter(kb_watchlist *list) {
    unsigned log2 = MIN_FILTER_LOG2;
    while (((uint64_t)1 << log2) / FILTER_BITS_PER_KEY < list->kinds.count + list->endings.count)
        log2++;
    free(list->filter);
    list->filter = calloc((size_t)1 << (log2 - 6), sizeof *list->filter);
    if (!list->filter)
        return false;
    list->filter_shift = 64 - log2;
    add_to_filter(list, &list->kinds);
    add_to_filter(list, &list->endings);
    return true;
}

static bool add_item(kb_watchlist *list, kb_str item, unsigned kind_bit) {
    unsigned width = WIDEST_ENDING;
    while (width > item.len)
        width /= 2;
    uint64_t ending = 0;
    for (size_t at = item.len - width; at < item.len; at++)
        ending = ending << 8 | (unsigned char)item.ptr[at];
    uint32_t *longest = kb_map_insert(&list->endings, ending);
    uint32_t *kinds = kb_map_insert(&list->kinds, key_of_folded(item));
    if (!longest || !kinds)
        return false;
    *longest = *longest > item.len ? *longest : (uint32_t)item.len;
    *kinds |= kind_bit;
    list->widths |= width;
    return true;
}

bool kb_watchlist_add(kb_watchlist *list, kb_str stored) {
    if (stored.len == 0)
        return true;
    for (kb_str line; kb_str_split(&stored, '\n', &line);) {
        kb_str item = kb_str_slice(line, 1, 1 + KB_MAX_PHRASE_BYTES);
        if (item.len > 0 && !add_item(list, item, line.ptr[0] == KB_WATCH_PACKAGE ? IS_PACKAGE : IS_PHRASE))
            return false;
    }
    return make_filter(list);
}

void kb_watchlist_free(kb_watchlist *list) {
    kb_map_free(&list->kinds);
    kb_map_free(&list->endings);
    free(list->filter);
    *list = (kb_watchlist){0};
}

static void give_items_ending(const kb_watchlist *list, kb_str text, uint64_t ending, kb_watch_sink *sink,
                              void *context) {
    const uint32_t *longest = kb_map_find(&list->endings, ending);
    uint64_t key = 0;
    for (size_t len = 1; longest && len <= *longest && len <= text.len; len++) {
        key = kb_map_combine(key, (unsigned char)text.ptr[text.len - len]);
        const uint32_t *kinds = may_hold(list, key) ? kb_map_find(&list->kinds, key) : NULL;
        if (kinds && (*kinds & IS_PHRASE))
            sink(context, KB_WATCH_PHRASE, key, (kb_span){text.len - len, len});
        if (kinds && (*kinds & IS_PACKAGE))
            sink(context, KB_WATCH_PACKAGE, key, (kb_span){text.len - len, len});
    }
}

void kb_watchlist_scan(const kb_watchlist *list, kb_str folded, size_t skip, kb_watch_sink *sink,
                       void *context) {
    for (unsigned width = 1; width <= WIDEST_ENDING; width *= 2) {
        if (!(list->widths & width))
            continue;
        uint64_t mask = UINT64_MAX >> (64 - 8 * width);
        uint64_t ending = 0;
        for (size_t at = skip > width ? skip - width : 0; at < folded.len; at++) {
            ending = (ending << 8 | (unsigned char)folded.ptr[at]) & mask;
            if (may_hold(list, ending) && at >= skip)
                give_items_ending(list, kb_str_slice(folded, 0, at + 1), ending, sink, context);
        }
    }
}
