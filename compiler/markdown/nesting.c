/* The quotes, list items and indented boxes that a line stands in. */
#include "markdown/nesting.h"

#include "markdown/line.h"

enum { MIN_CONTENT_INDENT = 2 };

static bool take_quote_mark(kb_str *line) {
    kb_str rest = kb_line_dedent(*line, KB_CODE_INDENT - 1);
    bool python_prompt = kb_str_starts(rest, KB_STR(">>> "));
    if (kb_str_at(rest, 0) != '>' || python_prompt)
        return false;
    *line = kb_str_from(rest, kb_str_at(rest, 1) == ' ' ? 2 : 1);
    return true;
}

static bool take_indent(kb_str *line, const kb_nest *nest) {
    if (kb_line_indent(*line) < nest->min_indent && kb_line_trim(*line).len > 0)
        return false;
    *line = kb_line_dedent(*line, nest->indent);
    return true;
}

size_t kb_nesting_match(const kb_nesting *nesting, kb_str *line) {
    size_t matched = 0;
    for (; matched < nesting->depth; matched++) {
        const kb_nest *nest = &nesting->open[matched];
        if (!(nest->kind == KB_NEST_QUOTE ? take_quote_mark(line) : take_indent(line, nest)))
            break;
    }
    return matched;
}

static bool enter_item(kb_nesting *nesting, kb_str *line, kb_str *marker) {
    size_t indent = kb_line_indent(*line);
    kb_str item = kb_line_dedent(*line, indent);
    kb_str found = kb_line_item_marker(kb_str_trim(item));
    if (found.len == 0 || (indent >= KB_CODE_INDENT && nesting->depth == 0))
        return false;
    kb_str content = kb_str_from(item, found.len);
    size_t gap = kb_line_indent(content) > KB_CODE_INDENT ? 1 : kb_line_indent(content);
    nesting->open[nesting->depth++] =
        (kb_nest){KB_NEST_ITEM, indent + MIN_CONTENT_INDENT, indent + found.len + gap};
    *line = kb_line_dedent(content, gap);
    *marker = found.len == 1 ? KB_STR("-") : found;
    return true;
}

kb_str kb_nesting_enter(kb_nesting *nesting, kb_str *line) {
    kb_str marker = KB_STR("");
    while (nesting->depth < KB_MAX_NESTING) {
        if (take_quote_mark(line))
            nesting->open[nesting->depth++] = (kb_nest){.kind = KB_NEST_QUOTE};
        else if (!enter_item(nesting, line, &marker))
            break;
    }
    return marker;
}

void kb_nesting_enter_indented(kb_nesting *nesting, kb_nest_kind kind, kb_str line) {
    size_t indent = kb_line_indent(line);
    if (nesting->depth < KB_MAX_NESTING)
        nesting->open[nesting->depth++] =
            (kb_nest){kind, indent + MIN_CONTENT_INDENT, indent + KB_CODE_INDENT};
}

unsigned kb_nesting_count(const kb_nesting *nesting, kb_nest_kind kind) {
    unsigned count = 0;
    for (size_t i = 0; i < nesting->depth; i++)
        count += nesting->open[i].kind == kind;
    return count;
}
