#include "source/yaml_values.h"

#include "base/utf8.h"
#include "source/problem.h"

#include <yaml.h>

enum { MAX_DEPTH = 32 }; /* libyaml takes quadratic time over nesting */

typedef struct {
    bool is_mapping;
    size_t node_count;
} level;

typedef struct {
    kb_arena *arena;
    size_t first_line;
    kb_buf values;
    kb_str key;
    size_t depth;
    level levels[MAX_DEPTH + 2];
} reader;

kb_str kb_yaml_line(kb_arena *arena, kb_str text) {
    text = kb_str_trim(kb_str_slice(text, 0, kb_utf8_valid_bytes(text)));
    char *copy = KB_ARENA_NEW(arena, char, text.len + 1);
    for (size_t at = 0; copy && at < text.len; at++)
        copy[at] = (char)((unsigned char)text.ptr[at] < ' ' ? ' ' : text.ptr[at]);
    return copy ? (kb_str){copy, text.len} : KB_STR("");
}

static void take_scalar(reader *read, const yaml_event_t *event, bool is_key) {
    kb_str text = kb_arena_copy(read->arena,
                                (kb_str){(const char *)event->data.scalar.value, event->data.scalar.length});
    if (read->depth == 1 && is_key) {
        read->key = text;
        return;
    }
    kb_yaml_value *value = read->key.len > 0 ? KB_BUF_PUSH(&read->values, kb_yaml_value) : NULL;
    if (!value)
        return;
    bool is_item = read->depth == 1 || (read->depth == 2 && !read->levels[2].is_mapping);
    bool spells_null = kb_str_equal(text, KB_STR("~")) || kb_str_equal_nocase(text, KB_STR("null"));
    *value = (kb_yaml_value){read->key, text, is_key ? KB_YAML_INNER_KEY : KB_YAML_NESTED,
                             spells_null && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE,
                             event->start_mark.line + read->first_line};
    if (is_item)
        value->place = KB_YAML_ITEM;
}

static void take_event(reader *read, const yaml_event_t *event) {
    yaml_event_type_t type = event->type;
    level *around = &read->levels[read->depth];
    if (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT) {
        read->depth--;
        return;
    }
    bool is_key = around->is_mapping && around->node_count++ % 2 == 0;
    if (read->depth == 1 && is_key)
        read->key = KB_STR("");
    if (type == YAML_SCALAR_EVENT)
        take_scalar(read, event, is_key);
    else if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT)
        read->levels[++read->depth] = (level){type == YAML_MAPPING_START_EVENT, 0};
}

/* libyaml puts the end of the text on a further line. */
static size_t problem_line(const yaml_parser_t *parser, kb_str yaml) {
    size_t line = 0;
    for (size_t at = 0; at < yaml.len && line < parser->problem_mark.line; at++)
        line += yaml.ptr[at] == '\n';
    return line;
}

kb_yaml_values kb_yaml_values_read(kb_arena *arena, kb_str yaml, size_t first_line, const char *what,
                                   kb_buf *problems) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        arena->failed = true;
        return (kb_yaml_values){0};
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml.ptr, yaml.len);
    reader read = {.arena = arena, .first_line = first_line};
    bool ended = false;
    for (yaml_event_t event; !ended && read.depth <= MAX_DEPTH && yaml_parser_parse(&parser, &event);) {
        take_event(&read, &event);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    if (!ended)
        kb_problem_add(problems, KB_PROBLEM_WARNING, problem_line(&parser, yaml) + first_line,
                       "broken %s (%s); fix it, and quote values that hold a colon", what,
                       parser.problem ? parser.problem : "nested too deeply");
    yaml_parser_delete(&parser);
    const kb_yaml_value *items = kb_arena_copy_items(arena, &read.values);
    kb_yaml_values values = {items, items ? KB_BUF_COUNT(&read.values, kb_yaml_value) : 0};
    kb_buf_free(&read.values);
    return values;
}
