#include "log/record.h"

#include "base/utf8.h"

enum { MAX_PREFIX_BYTES = 96 };

static uint32_t read_hex4(kb_str text, size_t at) {
    uint32_t value = 0;
    for (size_t i = at; i < at + 4; i++) {
        char digit = kb_to_lower(kb_str_at(text, i));
        if (!kb_is_hex(digit))
            return KB_REPLACEMENT_CHARACTER;
        value = value * 16 + (uint32_t)(kb_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return value;
}

static void append_unescaped(kb_buf *out, kb_str text) {
    for (size_t slash; (slash = kb_str_find(text, KB_STR("\\"))) != KB_NOWHERE;) {
        kb_buf_append(out, kb_str_slice(text, 0, slash));
        char letter = kb_str_at(text, slash + 1);
        if (letter == 'u')
            kb_utf8_append(out, read_hex4(text, slash + 2));
        else if (letter == 'n' || letter == 'r' || letter == 't')
            kb_buf_append_byte(out, letter == 't' ? '\t' : '\n');
        else
            kb_buf_append_byte(out, letter);
        text = kb_str_from(text, slash + (letter == 'u' ? 6 : 2));
    }
    kb_buf_append(out, text);
}

/* The next quoted string at or after `*at`, still escaped. */
static bool next_string(kb_str line, size_t *at, kb_str *string) {
    size_t quote = kb_str_find(kb_str_from(line, *at), KB_STR("\""));
    if (quote == KB_NOWHERE)
        return false;
    size_t start = *at + quote + 1;
    size_t end = start;
    while (end < line.len && line.ptr[end] != '"')
        end += line.ptr[end] == '\\' ? 2 : 1;
    *string = kb_str_slice(line, start, end);
    *at = end + 1;
    return true;
}

static bool is_message(kb_str key, kb_str value) {
    static const char *const telling_keys[] = {"code", "type", "error", "err", "reason", "msg", "message"};
    for (size_t i = 0; i < KB_COUNT(telling_keys); i++)
        if (kb_str_ends_nocase(key, kb_str_of(telling_keys[i])))
            return true;
    return kb_str_has(value, KB_STR(" ")) && !kb_is_digit(value.ptr[0]);
}

bool kb_record_open(kb_str line, kb_buf *messages, kb_level *level) {
    size_t at = kb_str_find(kb_str_slice(line, 0, MAX_PREFIX_BYTES), KB_STR("{\""));
    if (at == KB_NOWHERE || kb_prefix_read(line).len != at)
        return false;
    kb_buf_truncate(messages, 0);
    kb_str key = KB_STR("");
    for (kb_str string; next_string(line, &at, &string);) {
        if (kb_str_at(kb_str_trim(kb_str_slice(line, at, at + 4)), 0) == ':') {
            key = string;
        } else if (kb_level_of(string) != KB_LEVEL_NONE) {
            *level = kb_level_of(string);
        } else if (is_message(key, string)) {
            append_unescaped(messages, string);
            kb_buf_append_byte(messages, '\n');
        }
    }
    return messages->len > 0;
}
