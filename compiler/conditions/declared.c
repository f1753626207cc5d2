#include "conditions/declared.h"

#include "base/utf8.h"
#include "conditions/date.h"
#include "conditions/ranges.h"
#include "index/watchlist.h"
#include "source/condition_keys.h"
#include "source/problem.h"

/* Each entry of a file has its front matter's conditions, so their size is limited. */
enum { MAX_PHRASES = 64, MAX_VALUE_BYTES = 1000, MAX_QUOTED_BYTES = 60 };

typedef struct {
    kb_arena *arena;
    kb_yaml_values values;
    kb_buf *problems;
} reader;

/* A key's values as one text. */
typedef struct {
    kb_yaml_value first;
    kb_str text;
    size_t count;
} joined;

static void warn(const reader *read, const kb_yaml_value *value, kb_str text, const char *problem,
                 const char *remedy) {
    kb_str quoted = kb_utf8_prefix(text, MAX_QUOTED_BYTES);
    kb_problem_add(read->problems, KB_PROBLEM_WARNING, value->line,
                   "%.*s \"%.*s%s\" %s, so it is ignored; %s", KB_PRINTF_ARGS(value->key),
                   KB_PRINTF_ARGS(quoted), quoted.len < text.len ? "..." : "", problem, remedy);
}

/* A template leaves keys empty. */
static bool is_given(const kb_yaml_value *value, kb_condition_key key) {
    return kb_condition_key_of(value->key) == key && !value->is_null && kb_str_trim(value->text).len > 0;
}

static kb_texts keep_texts(const reader *read, kb_buf *texts) {
    const kb_str *items = kb_arena_copy_items(read->arena, texts);
    kb_texts kept = {items, items ? KB_BUF_COUNT(texts, kb_str) : 0};
    kb_buf_free(texts);
    return kept;
}

static bool holds(kb_texts phrases, kb_str phrase) {
    uint64_t key = kb_watch_key(phrase);
    for (size_t i = 0; i < phrases.count; i++)
        if (kb_watch_key(phrases.items[i]) == key)
            return true;
    return false;
}

static void add_phrase(const reader *read, const kb_yaml_value *value, kb_str phrase, kb_texts required,
                       kb_buf *phrases) {
    kb_texts listed = {KB_BUF_ITEMS(phrases, kb_str), KB_BUF_COUNT(phrases, kb_str)};
    if (kb_watch_key(phrase) == kb_watch_key(KB_STR("")) || holds(listed, phrase))
        return;
    if (phrase.len > KB_MAX_PHRASE_BYTES)
        warn(read, value, phrase, "is over 200 bytes", "keep the few words that matter");
    else if (listed.count == MAX_PHRASES)
        warn(read, value, phrase, "comes after 64 others", "keep the few that matter");
    else if (holds(required, phrase))
        warn(read, value, phrase, "is also required", "remove one of the two");
    else
        kb_buf_append(phrases, (kb_str){(const char *)&phrase, sizeof phrase});
}

static kb_texts read_phrases(const reader *read, kb_condition_key key, kb_texts required) {
    kb_buf phrases = {0};
    for (size_t i = 0; i < read->values.count; i++) {
        const kb_yaml_value *value = &read->values.items[i];
        if (!is_given(value, key))
            continue;
        bool follows_key = i > 0 && value[-1].place == KB_YAML_INNER_KEY;
        if (value->place != KB_YAML_ITEM && !follows_key)
            warn(read, value, kb_yaml_line(read->arena, value->text), "is not a plain phrase",
                 "put a phrase that holds a colon or brackets in quotes");
        kb_str lines = value->place == KB_YAML_ITEM ? value->text : KB_STR("");
        for (kb_str line; kb_str_split(&lines, '\n', &line);)
            add_phrase(read, value, kb_yaml_line(read->arena, line), required, &phrases);
    }
    return keep_texts(read, &phrases);
}

/* YAML cuts [torch>=2.6,<3] and {torch: 2.6} into several scalars. */
static joined join(const reader *read, kb_condition_key key) {
    joined all = {0};
    kb_buf text = {0};
    const char *separator = "";
    for (size_t i = 0; i < read->values.count; i++) {
        const kb_yaml_value *value = &read->values.items[i];
        if (!is_given(value, key))
            continue;
        if (all.count++ == 0)
            all.first = *value;
        kb_buf_printf(&text, "%s%s", separator, kb_yaml_line(read->arena, value->text).ptr);
        separator = value->place == KB_YAML_INNER_KEY ? ": " : ", ";
    }
    all.text = text.len > 0 ? kb_arena_copy(read->arena, kb_buf_str(&text)) : KB_STR("");
    read->arena->failed |= text.failed;
    kb_buf_free(&text);
    return all;
}

static kb_texts read_ranges(const reader *read) {
    joined typed = join(read, KB_CONDITION_APPLIES_TO);
    kb_buf ranges = {0};
    const char *problem = typed.count > 0 ? kb_ranges_read(&ranges, read->arena, typed.text) : NULL;
    if (problem)
        warn(read, &typed.first, typed.text, problem, "write it like \"torch >= 2.6, < 3\"");
    return keep_texts(read, &ranges);
}

static kb_str read_date(const reader *read) {
    joined typed = join(read, KB_CONDITION_UPDATED);
    kb_buf date = {0};
    if (typed.count > 0 && !kb_date_normalise(&date, typed.text))
        warn(read, &typed.first, typed.text, "is not one clear date", "write it like 2026-03-01");
    kb_str kept = kb_arena_copy(read->arena, kb_buf_str(&date));
    read->arena->failed |= date.failed;
    kb_buf_free(&date);
    return kept;
}

static joined read_text(const reader *read, kb_condition_key key, size_t max_count, const char *remedy) {
    joined typed = join(read, key);
    if (typed.count <= max_count && typed.text.len <= MAX_VALUE_BYTES)
        return typed;
    warn(read, &typed.first, typed.text, typed.count > max_count ? "is several values" : "is too long",
         remedy);
    return (joined){0};
}

kb_declared kb_declared_read(kb_arena *arena, kb_yaml_values values, kb_buf *problems) {
    const reader read = {arena, values, problems};
    kb_declared declared = {.required = read_phrases(&read, KB_CONDITION_REQUIRES, (kb_texts){0})};
    declared.excluded = read_phrases(&read, KB_CONDITION_EXCLUDES, declared.required);
    declared.applies_to = read_ranges(&read);
    joined successor = read_text(&read, KB_CONDITION_SUPERSEDED_BY, 1, "give the id of one entry");
    declared.superseded_by = successor.text;
    declared.superseded_by_line = successor.first.line;
    declared.updated = read_date(&read);
    declared.owner = read_text(&read, KB_CONDITION_OWNER, SIZE_MAX, "name a person or a team").text;
    return declared;
}

static void add_phrases(const kb_str **phrases, size_t *count, kb_texts more, kb_arena *arena) {
    kb_texts own = {*phrases, *count};
    kb_str *all = more.count > 0 ? KB_ARENA_NEW(arena, kb_str, own.count + more.count) : NULL;
    if (!all)
        return;
    for (size_t i = 0; i < own.count; i++)
        all[i] = own.items[i];
    for (size_t i = 0; i < more.count && *count < (size_t)2 * MAX_PHRASES; i++)
        if (!holds(own, more.items[i]))
            all[(*count)++] = more.items[i];
    *phrases = all;
}

void kb_declared_apply(const kb_declared *declared, kb_entry *entry, kb_arena *arena) {
    add_phrases(&entry->required, &entry->required_count, declared->required, arena);
    add_phrases(&entry->excluded, &entry->excluded_count, declared->excluded, arena);
    if (declared->applies_to.count > 0) {
        entry->applies_to = declared->applies_to.items;
        entry->applies_to_count = declared->applies_to.count;
    }
    if (declared->superseded_by.len > 0)
        entry->superseded_by = declared->superseded_by;
    if (declared->updated.len > 0)
        entry->updated = declared->updated;
    if (declared->owner.len > 0)
        entry->owner = declared->owner;
}
