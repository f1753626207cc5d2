/* The text of a piece as styled runs, parsed by cmark. */
#include "markdown/runs.h"

#include "markdown/dialect.h"
#include "markdown/html.h"
#include "markdown/line.h"

#include <cmark.h>

/* cmark takes quadratic time over brackets (5.7 s for 240 KB of `![[]()`). Text past these limits is no
 * paragraph that a person wrote, and is kept as it stands. */
enum { MAX_PARSED_BYTES = 16 * 1024, MAX_PARSED_BRACKETS = 1000 };

/* Put before the text, so that cmark takes it for a paragraph whatever it starts with. */
#define GUARD "x "

typedef struct {
    kb_arena *arena;
    kb_buf *runs;
    kb_buf text; /* of the run that is being collected */
    kb_run run;
    char gap;     /* the space or line break that is due if more text follows */
    bool started; /* some text was added */
    unsigned outer_style;
    unsigned html_style;
    unsigned bold_depth;
    unsigned italic_depth;
    unsigned link_style;
    kb_str url;
} collector;

static void finish_run(collector *out) {
    kb_run *run = out->text.len > 0 ? KB_BUF_PUSH(out->runs, kb_run) : NULL;
    if (run)
        *run = (kb_run){kb_arena_copy(out->arena, kb_buf_str(&out->text)), out->run.url, out->run.style};
    kb_buf_truncate(&out->text, 0);
}

static void add_styled(collector *out, kb_str text, unsigned style) {
    style |= out->outer_style | out->html_style | out->link_style | (out->bold_depth ? KB_STYLE_BOLD : 0U) |
             (out->italic_depth ? KB_STYLE_ITALIC : 0U);
    kb_str url = out->link_style ? out->url : KB_STR("");
    if (style != out->run.style || !kb_str_equal(url, out->run.url))
        finish_run(out);
    out->run = (kb_run){.url = url, .style = style};
    kb_buf_append(&out->text, text);
}

/* Spaces wait for the next text, so that none is left at either end or beside a line break. */
static void add_gap(collector *out, char gap) {
    if (out->started && out->gap != '\n')
        out->gap = gap;
}

static void flush_gap(collector *out) {
    if (out->gap)
        add_styled(out, (kb_str){&out->gap, 1}, 0);
    out->gap = '\0';
}

static void add_text(collector *out, kb_str text, unsigned style) {
    kb_str trimmed = kb_str_trim(text);
    if (kb_is_space(kb_str_at(text, 0)))
        add_gap(out, ' ');
    if (trimmed.len == 0)
        return;
    flush_gap(out);
    add_styled(out, trimmed, style);
    out->started = true;
    if (kb_is_space(kb_str_at(text, text.len - 1)))
        add_gap(out, ' ');
}

static void open_link(collector *out, unsigned style, kb_str url) {
    flush_gap(out);
    out->link_style = url.len > 0 ? style : 0;
    out->url = kb_arena_copy(out->arena, url);
}

static void add_image(collector *out, kb_str url, kb_str description) {
    collector outer = *out;
    open_link(out, KB_STYLE_IMAGE, url);
    add_text(out, description.len > 0 ? description : KB_STR("image"), 0);
    out->link_style = outer.link_style;
    out->url = outer.url;
}

static void apply_style_tag(collector *out, const kb_tag *tag) {
    if (tag->style == KB_STYLE_IMAGE) {
        if (!tag->closing)
            add_image(out, kb_html_attribute(tag->text, KB_STR("src")),
                      kb_html_attribute(tag->text, KB_STR("alt")));
    } else if (tag->closing) {
        out->html_style &= ~tag->style;
        out->link_style &= ~tag->style;
    } else if (tag->style != KB_STYLE_LINK) {
        flush_gap(out);
        out->html_style |= tag->style;
    } else if (kb_str_has(tag->text, KB_STR("href"))) {
        open_link(out, KB_STYLE_LINK, kb_html_attribute(tag->text, KB_STR("href")));
    }
}

static void add_html(collector *out, kb_str html) {
    kb_tag tag;
    if (!kb_html_tag(html, &tag))
        add_text(out, html, 0);
    else if (tag.effect == KB_TAG_STYLE)
        apply_style_tag(out, &tag);
    else if (tag.effect != KB_TAG_SILENT)
        add_gap(out, tag.effect == KB_TAG_BREAK ? '\n' : ' ');
}

static void nest(collector *out, unsigned *depth, bool entering) {
    if (entering)
        flush_gap(out);
    *depth = entering ? *depth + 1 : *depth - 1;
}

static void visit_link(collector *out, cmark_node *node, bool entering) {
    kb_str url = kb_str_of(cmark_node_get_url(node));
    bool image = cmark_node_get_type(node) == CMARK_NODE_IMAGE;
    if (!entering)
        out->link_style = 0;
    else if (image && !cmark_node_first_child(node))
        add_image(out, url, KB_STR(""));
    else
        open_link(out, image ? KB_STYLE_IMAGE : KB_STYLE_LINK, url);
}

static void visit(collector *out, cmark_node *node, bool entering) {
    kb_str literal = kb_str_of(cmark_node_get_literal(node));
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT: {
        bool guarded = !cmark_node_previous(node) &&
                       cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_PARAGRAPH;
        add_text(out, kb_str_from(literal, guarded ? sizeof GUARD - 1 : 0), 0);
        break;
    }
    case CMARK_NODE_CODE:
        add_text(out, literal, KB_STYLE_CODE);
        break;
    case CMARK_NODE_HTML_INLINE:
        add_html(out, literal);
        break;
    case CMARK_NODE_STRONG:
        nest(out, &out->bold_depth, entering);
        break;
    case CMARK_NODE_EMPH:
        nest(out, &out->italic_depth, entering);
        break;
    case CMARK_NODE_LINK:
    case CMARK_NODE_IMAGE:
        visit_link(out, node, entering);
        break;
    default:
        break;
    }
}

static void parse_markdown(collector *out, const kb_page *page, kb_str text) {
    kb_buf input = {0};
    kb_buf_append(&input, KB_STR(GUARD));
    kb_dialect_translate(&input, page, text);
    out->arena->failed |= input.failed;
    cmark_node *document = cmark_parse_document(kb_buf_str(&input).ptr, input.len, CMARK_OPT_VALIDATE_UTF8);
    /* Only the first paragraph: a definition that cmark rejects would follow it as text. */
    cmark_iter *nodes = cmark_iter_new(cmark_node_first_child(document));
    for (cmark_event_type event; nodes && (event = cmark_iter_next(nodes)) != CMARK_EVENT_DONE;)
        visit(out, cmark_iter_get_node(nodes), event == CMARK_EVENT_ENTER);
    if (nodes)
        cmark_iter_free(nodes);
    cmark_node_free(document);
    kb_buf_free(&input);
}

/* In plain text a * or a <name> means itself; only code spans are markup. */
static void parse_plain(collector *out, kb_str text) {
    while (text.len > 0) {
        size_t ticks = kb_line_repeats(text, 0, '`');
        size_t span = kb_dialect_code_span(text);
        size_t len = span ? span : ticks;
        while (!span && len < text.len && text.ptr[len] != '`')
            len++;
        if (span)
            add_text(out, kb_str_slice(text, ticks, span - ticks), KB_STYLE_CODE);
        else
            add_text(out, kb_str_slice(text, 0, len), 0);
        text = kb_str_from(text, len);
    }
}

static bool needs_cmark(kb_str text) {
    if (text.len > MAX_PARSED_BYTES)
        return false;
    size_t brackets = 0;
    bool markup = false;
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        brackets += c == '[' || c == '{' || c == '<';
        markup |= c == '\\' || c == '`' || c == '*' || c == '_' || c == '&';
    }
    return (markup || brackets > 0) && brackets <= MAX_PARSED_BRACKETS;
}

static void add_unparsed(collector *out, kb_str text) {
    kb_buf line = {0};
    kb_dialect_join_lines(&line, text, KB_STR("\n"));
    add_text(out, kb_buf_str(&line), 0);
    out->arena->failed |= line.failed;
    kb_buf_free(&line);
}

void kb_runs_parse(kb_buf *runs, kb_arena *arena, const kb_page *page, kb_str text, unsigned style) {
    collector out = {.arena = arena, .runs = runs, .outer_style = style, .run.url = KB_STR("")};
    if (page->plain)
        parse_plain(&out, text);
    else if (needs_cmark(text))
        parse_markdown(&out, page, text);
    else
        add_unparsed(&out, text);
    finish_run(&out);
    arena->failed |= out.text.failed;
    kb_buf_free(&out.text);
}
