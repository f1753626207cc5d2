#include "host/decoder.h"

#include "base/utf8.h"

#include <errno.h>
#include <string.h>

enum {
    MIN_START_BYTES = 8,
    ENOUGH_START_BYTES = 1024,
    MAX_PARTIAL_LINE_BYTES = 64 * 1024 /* keeps memory bounded when a stream never ends its line */
};

static void drop_start(kb_buf *buf, size_t bytes) {
    if (bytes == 0)
        return;
    memmove(buf->ptr, buf->ptr + bytes, buf->len - bytes);
    kb_buf_truncate(buf, buf->len - bytes);
}

/* Converts past invalid characters. Returns an unfinished one at the end. */
static kb_str convert(kb_converter *converter, kb_buf *out, kb_str bytes) {
    int error = 0;
    while ((error = kb_converter_run(converter, out, &bytes)) == EILSEQ) {
        kb_utf8_append(out, KB_REPLACEMENT_CHARACTER);
        bytes = kb_str_from(bytes, converter->from == KB_GB18030 ? 1 : 2);
    }
    if (error == EINVAL)
        return bytes;
    kb_buf_append(out, bytes); /* with no converter, a GBK log's ASCII can still be searched */
    return KB_STR("");
}

static void decode_line(kb_decoder *decoder, kb_str line) {
    bool plainly_utf8 = !decoder->expects_gb18030 && kb_utf8_valid_bytes(line) == line.len;
    decoder->expects_gb18030 =
        !plainly_utf8 && !kb_looks_binary(line) && kb_encoding_is_gb18030(line, decoder->expects_gb18030);
    decoder->gb18030.from = KB_GB18030;
    kb_buf_append(&decoder->text,
                  decoder->expects_gb18030 ? convert(&decoder->gb18030, &decoder->text, line) : line);
}

static void decode_lines(kb_decoder *decoder, kb_str lines) {
    while (lines.len > 0) {
        size_t ascii = decoder->utf16.from == KB_UTF8 ? kb_utf8_ascii_bytes(lines) : lines.len;
        if (ascii == lines.len) {
            kb_buf_append(&decoder->text, lines);
            return;
        }
        size_t start = ascii > 0 ? ascii - 1 : 0; /* the letter before is evidence too */
        const char *newline = memchr(lines.ptr + ascii, '\n', lines.len - ascii);
        size_t end = newline ? (size_t)(newline - lines.ptr) + 1 : lines.len;
        kb_buf_append(&decoder->text, kb_str_slice(lines, 0, start));
        decode_line(decoder, kb_str_slice(lines, start, end));
        lines = kb_str_from(lines, end);
    }
}

/* How much can go on, given that the first `held` bytes end no line. */
static size_t ready_bytes(kb_str bytes, size_t held) {
    size_t end = bytes.len;
    while (end > held && bytes.ptr[end - 1] != '\n')
        end--;
    end = end > held ? end : 0;
    if (bytes.len - end <= MAX_PARTIAL_LINE_BYTES)
        return end;
    /* A byte below '0' is never part of a longer character. */
    for (end = bytes.len; end > bytes.len - MAX_PARTIAL_LINE_BYTES / 2; end--)
        if ((unsigned char)bytes.ptr[end - 1] < '0')
            return end;
    return bytes.len;
}

static kb_str pass_on(kb_decoder *decoder, bool is_last) {
    kb_str unread = kb_buf_str(&decoder->unread);
    size_t held = decoder->partial_line.len;
    if (!decoder->has_started)
        decoder->utf16.from = kb_encoding_of_start(unread);
    decoder->has_started = true;
    size_t unfinished = 0;
    if (decoder->utf16.from == KB_UTF8)
        kb_buf_append(&decoder->partial_line, unread);
    else
        unfinished = convert(&decoder->utf16, &decoder->partial_line, unread).len;
    drop_start(&decoder->unread, unread.len - unfinished);

    kb_str lines = kb_buf_str(&decoder->partial_line);
    size_t ready = is_last ? lines.len : ready_bytes(lines, held);
    kb_buf_truncate(&decoder->text, 0);
    decode_lines(decoder, kb_str_slice(lines, 0, ready));
    drop_start(&decoder->partial_line, ready);
    return kb_buf_str(&decoder->text);
}

/* A first line with no NUL goes on at once, which keeps a command's two streams in order. */
static bool can_start(kb_str bytes) {
    return bytes.len >= ENOUGH_START_BYTES ||
           (bytes.len >= MIN_START_BYTES && kb_str_ends(bytes, KB_STR("\n")) &&
            !memchr(bytes.ptr, '\0', bytes.len) && kb_utf8_valid_bytes(bytes) == bytes.len);
}

kb_str kb_decoder_feed(kb_decoder *decoder, kb_str bytes) {
    kb_buf_append(&decoder->unread, bytes);
    return decoder->has_started || can_start(kb_buf_str(&decoder->unread)) ? pass_on(decoder, false)
                                                                           : KB_STR("");
}

kb_str kb_decoder_finish(kb_decoder *decoder) {
    return pass_on(decoder, true);
}

bool kb_decoder_failed(const kb_decoder *decoder) {
    return decoder->unread.failed || decoder->partial_line.failed || decoder->text.failed;
}

void kb_decoder_free(kb_decoder *decoder) {
    kb_converter_close(&decoder->utf16);
    kb_converter_close(&decoder->gb18030);
    kb_buf_free(&decoder->unread);
    kb_buf_free(&decoder->partial_line);
    kb_buf_free(&decoder->text);
    *decoder = (kb_decoder){0};
}
