#include "conditions/comments.h"

#include "markdown/dialect.h"
#include "markdown/line.h"
#include "source/condition_keys.h"
#include "source/front_syntax.h"
#include "source/problem.h"

enum { MAX_KEY_BYTES = 40 };

/* MDX refuses HTML comments, and has its own. */
static const struct {
    const char *opener;
    const char *closer;
} forms[] = {{"<!--", "-->"}, {"{/*", "*/}"}};

typedef struct {
    kb_buf *comments;
    kb_arena *arena;
    kb_buf *problems;
    kb_str source;
    size_t counted_bytes;
    size_t line; /* at `counted_bytes` */
} finder;

static size_t line_at(finder *find, const char *place) {
    for (; find->source.ptr + find->counted_bytes < place; find->counted_bytes++)
        find->line += find->source.ptr[find->counted_bytes] == '\n';
    return find->line;
}

static bool opens_with_condition(kb_str text) {
    kb_str key = kb_front_syntax_key(text, KB_STR(":"));
    return kb_condition_key_of(key.len > 0 ? key : kb_front_syntax_key(text, KB_STR("："))) !=
           KB_CONDITION_NONE;
}

/* The first key may follow the opener, so that the others cannot line up with it. */
static void append_aligned(kb_buf *out, kb_str text) {
    for (kb_str line; kb_str_split(&text, '\n', &line);) {
        kb_str trimmed = kb_line_trim(line);
        kb_buf_append(out, opens_with_condition(trimmed) ? trimmed : line);
        kb_buf_append_byte(out, '\n');
    }
}

static void warn_of_other_keys(finder *find, kb_yaml_values values) {
    for (size_t i = 0; i < values.count; i++) {
        const kb_yaml_value *value = &values.items[i];
        if (kb_condition_key_of(value->key) == KB_CONDITION_NONE &&
            (i == 0 || value[-1].key.ptr != value->key.ptr))
            kb_problem_add(find->problems, KB_PROBLEM_WARNING, value->line,
                           "\"%s\" is no condition, so it is ignored; use requires, excludes, applies_to, "
                           "superseded_by, updated or owner",
                           kb_yaml_line(find->arena, kb_str_slice(value->key, 0, MAX_KEY_BYTES)).ptr);
    }
}

static void read_comment(finder *find, kb_str text, size_t pieces_before) {
    kb_buf aligned = {0};
    kb_buf yaml = {0};
    append_aligned(&aligned, text);
    kb_front_syntax_mend_colons(&yaml, kb_buf_str(&aligned));
    size_t line = line_at(find, text.ptr);
    kb_yaml_values values =
        kb_yaml_values_read(find->arena, kb_str_trim(kb_buf_str(&yaml)), line, "conditions", find->problems);
    if (values.count == 0 && !kb_str_has(kb_buf_str(&yaml), KB_STR(": ")) &&
        !kb_str_has(kb_buf_str(&yaml), KB_STR(":\n")))
        kb_problem_add(find->problems, KB_PROBLEM_WARNING, line,
                       "broken conditions; put a space after the colon");
    warn_of_other_keys(find, values);
    kb_condition_comment *comment = KB_BUF_PUSH(find->comments, kb_condition_comment);
    if (comment)
        *comment = (kb_condition_comment){kb_declared_read(find->arena, values, find->problems), line,
                                          pieces_before};
    find->arena->failed |= aligned.failed || yaml.failed;
    kb_buf_free(&aligned);
    kb_buf_free(&yaml);
}

/* The length of the comment that `text` starts with; 0 if it starts with none, all of it if that never ends.
 */
static size_t take_comment(finder *find, kb_str text, size_t pieces_before) {
    for (size_t i = 0; i < KB_COUNT(forms); i++) {
        kb_str opener = kb_str_of(forms[i].opener);
        if (!kb_str_starts(text, opener))
            continue;
        kb_str rest = kb_str_from(text, opener.len);
        size_t close = kb_str_find(rest, kb_str_of(forms[i].closer));
        kb_str inside = kb_str_trim(kb_str_slice(rest, 0, close));
        if (opens_with_condition(inside) && close != KB_NOWHERE)
            read_comment(find, inside, pieces_before);
        else if (opens_with_condition(inside))
            kb_problem_add(find->problems, KB_PROBLEM_WARNING, line_at(find, text.ptr),
                           "these conditions never end, so they are ignored; close them with %s",
                           forms[i].closer);
        return close == KB_NOWHERE ? text.len : opener.len + close;
    }
    return 0;
}

static void search(finder *find, kb_str text, size_t pieces_before) {
    for (size_t at = 0; at < text.len;) {
        size_t taken = 0;
        if (text.ptr[at] == '`')
            taken = kb_dialect_code_span(kb_str_from(text, at));
        else if (text.ptr[at] == '<' || text.ptr[at] == '{')
            taken = take_comment(find, kb_str_from(text, at), pieces_before);
        at += taken > 0 ? taken : 1;
    }
}

void kb_comments_find(kb_buf *comments, kb_arena *arena, const kb_page *page, size_t first_line,
                      kb_buf *problems) {
    if (page->plain ||
        (!kb_str_has(page->source, KB_STR("<!--")) && !kb_str_has(page->source, KB_STR("{/*"))))
        return;
    finder find = {comments, arena, problems, page->source, 0, first_line};
    size_t start = 0;
    for (size_t before = 0; before <= page->piece_count; before++) {
        size_t end = before < page->piece_count ? page->pieces[before].start : page->source.len;
        if (before > 0 && kb_piece_is_verbatim(&page->pieces[before - 1]) &&
            page->pieces[before - 1].end > start)
            start = page->pieces[before - 1].end;
        search(&find, kb_str_slice(page->source, start, end), before);
        start = end > start ? end : start;
    }
}
