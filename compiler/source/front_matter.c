/* The YAML between two `---` lines, or the TOML between two `+++`, that may open a file. */
#include "source/front_matter.h"

#include "source/condition_keys.h"
#include "source/front_syntax.h"
#include "source/problem.h"

enum { FIRST_YAML_LINE = 2 };

typedef struct {
    kb_arena *arena;
    kb_front_matter *front;
    kb_buf tags;
    kb_buf alt_titles;
} reader;

static void add_item(reader *read, kb_buf *list, kb_str value) {
    kb_str *item = kb_str_trim(value).len > 0 ? KB_BUF_PUSH(list, kb_str) : NULL;
    if (item)
        *item = kb_yaml_line(read->arena, value);
}

static bool is_known_key(kb_str key) {
    kb_str names = KB_STR("tags alt_titles id url slug split draft title");
    for (kb_str name; kb_str_split(&names, ' ', &name);)
        if (kb_str_equal(key, name))
            return true;
    return kb_condition_key_of(key) != KB_CONDITION_NONE;
}

static void take_value(reader *read, kb_str key, kb_str value, size_t line) {
    kb_front_matter *front = read->front;
    if (kb_str_equal(key, KB_STR("tags"))) {
        for (kb_str tag; kb_str_split(&value, ',', &tag);)
            add_item(read, &read->tags, tag);
    } else if (kb_str_equal(key, KB_STR("alt_titles"))) {
        add_item(read, &read->alt_titles, value);
    } else if (kb_str_equal(key, KB_STR("id"))) {
        front->id = kb_yaml_line(read->arena, value);
    } else if (kb_str_equal(key, KB_STR("url"))) {
        front->url = kb_yaml_line(read->arena, value);
    } else if (kb_str_equal(key, KB_STR("slug"))) {
        front->slug = kb_yaml_line(read->arena, value);
    } else if (kb_str_equal(key, KB_STR("split"))) {
        front->split = kb_yaml_line(read->arena, value);
        front->split_line = line;
    } else if (kb_str_equal(key, KB_STR("draft"))) {
        front->draft = kb_str_equal_nocase(value, KB_STR("true"));
    } else if (kb_str_equal(key, KB_STR("title"))) {
        front->title = kb_yaml_line(read->arena, value);
        front->title_line = line;
    }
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
    front.values = kb_yaml_values_read(arena, yaml, FIRST_YAML_LINE, "front matter", problems);
    for (size_t i = 0; i < front.values.count; i++) {
        const kb_yaml_value *value = &front.values.items[i];
        if (value->place == KB_YAML_ITEM)
            take_value(&read, value->key, value->text, value->line);
    }
    front.tags = kb_arena_copy_items(arena, &read.tags);
    front.tag_count = front.tags ? KB_BUF_COUNT(&read.tags, kb_str) : 0;
    front.alt_titles = kb_arena_copy_items(arena, &read.alt_titles);
    front.alt_title_count = front.alt_titles ? KB_BUF_COUNT(&read.alt_titles, kb_str) : 0;
    kb_buf_free(&read.tags);
    kb_buf_free(&read.alt_titles);
    return front;
}
