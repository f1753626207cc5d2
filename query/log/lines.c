#include "log/lines.h"

#include "base/utf8.h"
#include "log/clean.h"
#include "log/record.h"

#include <string.h>

enum {
    /* Enough for a JSON record that holds a whole traceback. */
    MAX_PENDING_BYTES = 256 * 1024,
    MIN_MARGIN = 40,
    MAX_MARGIN = 260,
    /* A line wrapped between words falls short of the margin by up to one word. */
    WORD_COLUMNS = 14,
    MAX_JOINED_PIECES = 8
};

void kb_lines_begin(kb_line_reader *reader, const kb_cue_matcher *matcher, kb_line_sink *sink,
                    void *context) {
    reader->sink = sink;
    reader->context = context;
    reader->classifier = (kb_classifier){.matcher = matcher};
    kb_failure_begin(&reader->failure);
    reader->lines_ended = 0;
    reader->widest = 0;
}

static size_t width_of(kb_str text) {
    size_t width = text.len;
    for (size_t at = kb_utf8_ascii_bytes(text); at < text.len; at++)
        width -= (unsigned char)text.ptr[at] >= 0xC0; /* right for CJK: three bytes, two columns */
    return width;
}

/* The whole is given as well as its pieces, since the wrap is only a guess. */
static void flush_joined(kb_line_reader *reader) {
    if (reader->joined_pieces > 1) {
        kb_classifier alone = {.matcher = reader->classifier.matcher};
        kb_str text = kb_utf8_prefix(kb_buf_str(&reader->joined), KB_MAX_LINE_BYTES);
        kb_log_line line = kb_classify(&alone, text, reader->joined_number, KB_LEVEL_NONE);
        line.is_rejoined = true;
        if (line.kind >= KB_LINE_ALARM)
            reader->sink(reader->context, &line);
    }
    reader->joined_pieces = 0;
    kb_buf_truncate(&reader->joined, 0);
}

static bool may_continue(const kb_log_line *line) {
    size_t space = kb_str_find(line->text, KB_STR(" "));
    bool opens_message = line->kind == KB_LINE_SUMMARY ||
                         (line->cues & (KB_CUE_STOCK | KB_CUE_COMMAND | KB_CUE_FRAME)) ||
                         (line->kind >= KB_LINE_FAILURE && kb_str_at(line->text, space - 1) == ':');
    return line->prefix_bytes <= 1 && !opens_message && !line->is_logged;
}

static void follow_wrap(kb_line_reader *reader, const kb_log_line *line, kb_str text) {
    if (reader->widest > MAX_MARGIN)
        return;
    size_t width = width_of(text);
    bool follows_blank = line->number > reader->joined_number + reader->joined_pieces;
    if (reader->joined_pieces > 0 && !follows_blank && width <= reader->widest && may_continue(line)) {
        if (reader->joined_width + 1 < reader->widest)
            kb_buf_append_byte(&reader->joined, ' ');
    } else {
        flush_joined(reader);
        reader->joined_number = line->number;
    }
    if (width > reader->widest)
        reader->widest = width;
    bool reaches_margin =
        width >= MIN_MARGIN && width + WORD_COLUMNS >= reader->widest && reader->widest <= MAX_MARGIN;
    if (reader->joined_pieces > 0 || (reaches_margin && line->kind >= KB_LINE_INFO)) {
        kb_buf_append(&reader->joined, text);
        reader->joined_width = width;
        if (++reader->joined_pieces == MAX_JOINED_PIECES || !reaches_margin)
            flush_joined(reader);
    }
}

/* At most `max_bytes`, ending at a space where one is near. */
static kb_str first_piece(kb_str text, size_t max_bytes) {
    if (text.len <= max_bytes)
        return text;
    for (size_t end = max_bytes; end > max_bytes - 200; end--)
        if (text.ptr[end - 1] == ' ')
            return kb_str_slice(text, 0, end);
    return kb_utf8_prefix(text, max_bytes);
}

static void give(kb_line_reader *reader, kb_str raw, kb_level level) {
    kb_str rest = kb_clean_line(raw, &reader->cleaned);
    bool is_red = rest.ptr != raw.ptr && kb_is_red(raw);
    while (rest.len > 0) {
        kb_str piece = first_piece(rest, KB_MAX_LINE_BYTES);
        rest = kb_str_from(rest, piece.len);
        kb_log_line line = kb_classify(&reader->classifier, piece, reader->lines_ended + 1, level);
        if (line.text.len == 0)
            continue;
        line.is_red = is_red;
        kb_failure_see(&reader->failure, &line);
        reader->sink(reader->context, &line);
        follow_wrap(reader, &line, piece);
    }
}

/* A carriage return starts the line again, as a progress bar does: each state is read. */
static void give_each_state(kb_line_reader *reader, kb_str text, kb_level level) {
    for (kb_str state; kb_str_split(&text, '\r', &state);)
        give(reader, state, level);
}

static void read_line(kb_line_reader *reader, kb_str text) {
    kb_level level = KB_LEVEL_NONE;
    if (kb_record_open(text, &reader->unescaped, &level)) {
        kb_str messages = kb_buf_str(&reader->unescaped);
        for (kb_str message; kb_str_split(&messages, '\n', &message);)
            give_each_state(reader, message, level);
    } else {
        give_each_state(reader, text, level);
    }
}

/* Cuts depend on the text alone, not on how it was fed. */
static void hold(kb_line_reader *reader, kb_str text) {
    kb_buf *pending = &reader->pending;
    while (text.len > 0 && !pending->failed) {
        kb_str part = kb_str_slice(text, 0, MAX_PENDING_BYTES + 1 - pending->len);
        kb_buf_append(pending, part);
        text = kb_str_from(text, part.len);
        if (pending->len > MAX_PENDING_BYTES) {
            kb_str piece = first_piece(kb_buf_str(pending), MAX_PENDING_BYTES);
            read_line(reader, piece);
            memmove(pending->ptr, pending->ptr + piece.len, pending->len - piece.len);
            kb_buf_truncate(pending, pending->len - piece.len);
        }
    }
}

void kb_lines_feed(kb_line_reader *reader, kb_str bytes) {
    while (bytes.len > 0) {
        const char *end = memchr(bytes.ptr, '\n', bytes.len);
        kb_str text = {bytes.ptr, end ? (size_t)(end - bytes.ptr) : bytes.len};
        bytes = kb_str_from(bytes, text.len + 1);
        if (!end || reader->pending.len > 0 || text.len > MAX_PENDING_BYTES) {
            hold(reader, text);
            text = kb_buf_str(&reader->pending);
        }
        if (end) {
            read_line(reader, text);
            kb_buf_truncate(&reader->pending, 0);
            reader->lines_ended++;
        }
    }
}

void kb_lines_end(kb_line_reader *reader) {
    read_line(reader, kb_buf_str(&reader->pending));
    kb_buf_truncate(&reader->pending, 0);
    flush_joined(reader);
    kb_failure_end(&reader->failure);
}

bool kb_lines_failed(const kb_line_reader *reader) {
    return reader->pending.failed || reader->cleaned.failed || reader->unescaped.failed ||
           reader->joined.failed;
}

void kb_lines_free(kb_line_reader *reader) {
    kb_buf_free(&reader->pending);
    kb_buf_free(&reader->cleaned);
    kb_buf_free(&reader->unescaped);
    kb_buf_free(&reader->joined);
}
