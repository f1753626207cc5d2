/* The YAML between two `---` lines, or the TOML between two `+++`, that may open a file. */
#include "source/front_matter.h"

#include "base/utf8.h"
#include "source/front_syntax.h"
#include "source/problem.h"

#include <yaml.h>

enum { MAX_DEPTH = 32, FIRST_YAML_LINE = 2 }; /* libyaml takes quadratic time over nesting */

typedef struct {
    kb_arena *arena;
    kb_front_matter *front;
    kb_buf tags;
    kb_buf alt_titles;
    kb_str key; /* empty while the next scalar is a key */
    size_t depth;
    bool in_list; /* the key's value is a sequence */
} reader;

/* One line of valid text: YAML escapes can spell a NUL or a newline. */
static kb_str copy_value(kb_arena *arena, kb_str value) {
    value = kb_str_trim(kb_str_slice(value, 0, kb_utf8_valid_bytes(value)));
    char *copy = KB_ARENA_NEW(arena, char, value.len + 1);
    for (size_t at = 0; copy && at < value.len; at++)
        copy[at] = (char)((unsigned char)value.ptr[at] < ' ' ? ' ' : value.ptr[at]);
    return copy ? (kb_str){copy, value.len} : KB_STR("");
}

static void add_item(reader *read, kb_buf *list, kb_str value) {
    kb_str *item = kb_str_trim(value).len > 0 ? KB_BUF_PUSH(list, kb_str) : NULL;
    if (item)
        *item = copy_value(read->arena, value);
}

static bool is_known_key(kb_str key) {
    kb_str names = KB_STR("tags alt_titles id url slug split draft title");
    for (kb_str name; kb_str_split(&names, ' ', &name);)
        if (kb_str_equal(key, name))
            return true;
    return false;
}

static void take_value(reader *read, kb_str value, size_t line) {
    kb_front_matter *front = read->front;
    if (kb_str_equal(read->key, KB_STR("tags"))) {
        for (kb_str tag; kb_str_split(&value, ',', &tag);)
            add_item(read, &read->tags, tag);
    } else if (kb_str_equal(read->key, KB_STR("alt_titles"))) {
        add_item(read, &read->alt_titles, value);
    } else if (kb_str_equal(read->key, KB_STR("id"))) {
        front->id = copy_value(read->arena, value);
    } else if (kb_str_equal(read->key, KB_STR("url"))) {
        front->url = copy_value(read->arena, value);
    } else if (kb_str_equal(read->key, KB_STR("slug"))) {
        front->slug = copy_value(read->arena, value);
    } else if (kb_str_equal(read->key, KB_STR("split"))) {
        front->split = copy_value(read->arena, value);
        front->split_line = line;
    } else if (kb_str_equal(read->key, KB_STR("draft"))) {
        front->draft = kb_str_equal_nocase(value, KB_STR("true"));
    } else if (kb_str_equal(read->key, KB_STR("title"))) {
        front->title = copy_value(read->arena, value);
        front->title_line = line;
    }
}

static void take_scalar(reader *read, const yaml_event_t *event) {
    kb_str value = {(const char *)event->data.scalar.value, event->data.scalar.length};
    if (read->depth == 1 && read->key.len == 0) {
        read->key = kb_arena_copy(read->arena, value);
        return;
    }
    if (read->depth == 1 || (read->depth == 2 && read->in_list))
        take_value(read, value, event->start_mark.line + FIRST_YAML_LINE);
    if (read->depth == 1)
        read->key = KB_STR("");
}

static void take_event(reader *read, const yaml_event_t *event) {
    yaml_event_type_t type = event->type;
    if (type == YAML_SCALAR_EVENT) {
        take_scalar(read, event);
    } else if (type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT) {
        if (++read->depth == 2)
            read->in_list = type == YAML_SEQUENCE_START_EVENT;
    } else {
        read->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
        if (read->depth == 1)
            read->key = KB_STR("");
    }
}

static void parse(reader *read, kb_str yaml, kb_buf *problems) {
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        read->arena->failed = true;
        return;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml.ptr, yaml.len);
    bool ended = false;
    for (yaml_event_t event; !ended && read->depth <= MAX_DEPTH && yaml_parser_parse(&parser, &event);) {
        take_event(read, &event);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    if (!ended)
        kb_problem_add(problems, KB_PROBLEM_WARNING, parser.problem_mark.line + FIRST_YAML_LINE,
                       "broken front matter (%s); fix it, and quote values that hold a colon",
                       parser.problem ? parser.problem : "nested too deeply");
    yaml_parser_delete(&parser);
}

/* A file may also open with a rule. Front matter goes on with a `key:`, perhaps after comments. */
static bool opens_with_key(kb_str yaml) {
    for (kb_str line; kb_str_split(&yaml, '\n', &line);) {
        if (kb_str_trim(line).len == 0 || line.ptr[0] == '#')
            continue;
        return kb_front_syntax_key(line, KB_STR(":")).len > 1 ||
               is_known_key(kb_front_syntax_key(line, KB_STR("：")));
    }
    return false;
}

/* Find what stands between two lines of `marks`, and move the body past it. */
static kb_str cut_off(kb_front_matter *front, kb_str marks, kb_buf *problems) {
    kb_str rest = front->body;
    kb_str line;
    bool yaml = marks.ptr[0] == '-';
    if (!kb_str_split(&rest, '\n', &line) || !kb_str_equal(kb_str_trim(line), marks) ||
        (yaml && !opens_with_key(rest)))
        return KB_STR("");
    kb_str inside = rest;
    for (size_t number = FIRST_YAML_LINE; kb_str_split(&rest, '\n', &line); number++) {
        bool closes = kb_str_equal(kb_str_trim(line), marks) || (yaml && kb_str_equal(line, KB_STR("...")));
        if (closes && line.ptr[0] != ' ') {
            front->body = rest;
            front->body_line = number + 1;
            return kb_str_slice(inside, 0, (size_t)(line.ptr - inside.ptr));
        }
    }
    kb_problem_add(problems, KB_PROBLEM_WARNING, 1, "the front matter never ends; close it with a %s line",
                   marks.ptr);
    return KB_STR("");
}

static kb_str cut_off_as_yaml(kb_arena *arena, kb_front_matter *front, kb_buf *problems) {
    kb_buf yaml = {0};
    if (kb_str_starts(front->body, KB_STR("+++")))
        kb_front_syntax_from_toml(&yaml, cut_off(front, KB_STR("+++"), problems), is_known_key);
    else
        kb_front_syntax_mend_colons(&yaml, cut_off(front, KB_STR("---"), problems));
    kb_str kept = kb_arena_copy(arena, kb_buf_str(&yaml));
    arena->failed |= yaml.failed;
    kb_buf_free(&yaml);
    return kept;
}

kb_front_matter kb_front_matter_read(kb_arena *arena, kb_str text, kb_buf *problems) {
    kb_front_matter front = {.id = KB_STR(""),
                             .title = KB_STR(""),
                             .url = KB_STR(""),
                             .title_line = 1,
                             .body = text,
                             .body_line = 1};
    kb_str yaml = cut_off_as_yaml(arena, &front, problems);
    if (yaml.len == 0)
        return front;
    reader read = {.arena = arena, .front = &front};
    parse(&read, yaml, problems);
    front.tags = kb_arena_copy_items(arena, &read.tags);
    front.tag_count = front.tags ? KB_BUF_COUNT(&read.tags, kb_str) : 0;
    front.alt_titles = kb_arena_copy_items(arena, &read.alt_titles);
    front.alt_title_count = front.alt_titles ? KB_BUF_COUNT(&read.alt_titles, kb_str) : 0;
    kb_buf_free(&read.tags);
    kb_buf_free(&read.alt_titles);
    return front;
}
