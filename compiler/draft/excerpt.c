/* Keeps the deciding lines of a log of any length. */
#include "draft/excerpt.h"

#include <stdlib.h>
#include <string.h>

/* The reader cuts a long line into pieces of at least this size. */
enum { MIN_PIECE_BYTES = KB_MAX_LINE_BYTES - 256 };
/* Enough to show which step failed. */
enum { MAX_PLAIN_OPENING_LINES = 2 };

static void store(kb_excerpt_line *stored, const kb_log_line *line) {
    kb_str text = kb_str_slice(line->text, 0, KB_MAX_LINE_BYTES);
    memcpy(stored->text, text.ptr, text.len);
    stored->text[text.len] = '\0';
    stored->kind = line->kind;
    stored->follows_gap = false;
}

/* A key's lines are dropped while reading, since the line that announces them may not be kept. */
static bool is_inside_private_key(kb_excerpt *excerpt, const kb_log_line *line) {
    kb_str message = kb_str_trim(kb_line_message(line));
    bool ends = kb_str_has(line->text, KB_STR("-----END "));
    bool is_header =
        kb_str_has(line->text, KB_STR("Proc-Type:")) || kb_str_has(line->text, KB_STR("DEK-Info:"));
    bool is_inside = excerpt->in_private_key && (ends || is_header || !kb_str_has(message, KB_STR(" ")));
    bool begins =
        kb_str_has(line->text, KB_STR("-----BEGIN ")) && kb_str_has(line->text, KB_STR("PRIVATE KEY"));
    excerpt->in_private_key = (is_inside || begins) && !ends;
    return is_inside;
}

/* The word after a cut may be a secret that has lost its "password=" to the piece before. */
static void drop_cut_word(kb_excerpt *excerpt, kb_log_line *line) {
    bool follows_cut = line->number == excerpt->cut_line_number;
    excerpt->cut_line_number = line->text.len >= MIN_PIECE_BYTES ? line->number : 0;
    if (follows_cut)
        line->text = kb_str_from(line->text, kb_str_find(line->text, KB_STR(" ")));
}

static void keep_recent_lines(kb_excerpt *excerpt) {
    size_t first = excerpt->seen_count > KB_LINES_BEFORE ? excerpt->seen_count - KB_LINES_BEFORE : 0;
    excerpt->count = 0;
    for (size_t i = first; i < excerpt->seen_count; i++)
        excerpt->lines[excerpt->count++] = excerpt->recent[i % KB_LINES_BEFORE];
}

static void start_at_cause(kb_excerpt *excerpt) {
    keep_recent_lines(excerpt);
    excerpt->deciding = excerpt->count;
    excerpt->has_cause = true;
    excerpt->lines_wanted = 1 + KB_LINES_AFTER;
    excerpt->last_error.text[0] = '\0';
}

static void take_line(void *context, const kb_log_line *given) {
    kb_excerpt *excerpt = context;
    kb_log_line line = *given;
    bool is_rejoined = line.text.ptr == excerpt->reader.joined.ptr; /* its pieces have come already */
    if (is_rejoined || is_inside_private_key(excerpt, &line))
        return;
    drop_cut_word(excerpt, &line);
    if (line.text.len == 0)
        return;
    if (excerpt->reader.failure.cause.line.number == line.number)
        start_at_cause(excerpt);
    if (line.kind == KB_LINE_INFO)
        excerpt->lines_wanted = 0;
    if (excerpt->lines_wanted > 0) {
        store(&excerpt->lines[excerpt->count++], &line);
        excerpt->lines_wanted--;
        excerpt->seen_when_kept = excerpt->seen_count + 1;
    } else if (line.kind == KB_LINE_ERROR) {
        store(&excerpt->last_error, &line);
        excerpt->last_error.follows_gap = excerpt->seen_count > excerpt->seen_when_kept;
    }
    store(&excerpt->recent[excerpt->seen_count++ % KB_LINES_BEFORE], &line);
}

/* Routine lines say nothing about this error, and would make the entry resemble every run of the tool. */
static bool is_routine(const kb_excerpt *excerpt, size_t at) {
    kb_line_kind kind = excerpt->lines[at].kind;
    return kind == KB_LINE_INFO ||
           (kind == KB_LINE_PLAIN && at + MAX_PLAIN_OPENING_LINES < excerpt->deciding);
}

static void drop_routine_opening(kb_excerpt *excerpt) {
    size_t first = 0;
    while (first < excerpt->deciding && is_routine(excerpt, first))
        first++;
    excerpt->count -= first;
    excerpt->deciding -= first;
    memmove(excerpt->lines, excerpt->lines + first, excerpt->count * sizeof excerpt->lines[0]);
}

kb_excerpt *kb_excerpt_new(void) {
    kb_excerpt *excerpt = calloc(1, sizeof *excerpt);
    if (excerpt) {
        kb_cue_matcher_init(&excerpt->matcher);
        kb_lines_begin(&excerpt->reader, &excerpt->matcher, take_line, excerpt);
    }
    return excerpt;
}

void kb_excerpt_feed(kb_excerpt *excerpt, kb_str bytes) {
    kb_lines_feed(&excerpt->reader, bytes);
}

bool kb_excerpt_end(kb_excerpt *excerpt) {
    kb_lines_end(&excerpt->reader);
    if (excerpt->has_cause) {
        drop_routine_opening(excerpt);
        const char *last = excerpt->last_error.text;
        if (last[0] && strcmp(last, excerpt->lines[excerpt->deciding].text) != 0)
            excerpt->lines[excerpt->count++] = excerpt->last_error;
    } else {
        keep_recent_lines(excerpt);
        excerpt->deciding = excerpt->count > 0 ? excerpt->count - 1 : 0;
    }
    return !kb_lines_failed(&excerpt->reader);
}

void kb_excerpt_free(kb_excerpt *excerpt) {
    if (excerpt)
        kb_lines_free(&excerpt->reader);
    free(excerpt);
}
