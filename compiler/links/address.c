/* The syntax of addresses and paths. */
#include "links/address.h"

#include <string.h>

/* Brackets and quotes are legal in an address, but terminals and chat programs end a link at them. */
#define PATH_MARKS "-._~/"
#define FRAGMENT_MARKS PATH_MARKS ":"
#define WRITTEN_MARKS FRAGMENT_MARKS "%?@[]!$&'()*+,;="

static kb_str keep(kb_arena *arena, kb_buf *text) {
    kb_str kept = kb_arena_copy(arena, kb_buf_str(text));
    arena->failed |= text->failed;
    kb_buf_free(text);
    return kept;
}

static void append_encoded(kb_buf *out, kb_str text, const char *plain_marks) {
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (kb_is_alnum(c) || (c != '\0' && strchr(plain_marks, c)))
            kb_buf_append_byte(out, c);
        else
            kb_buf_printf(out, "%%%02X", (unsigned char)c);
    }
}

static int hex_value(char digit) {
    return kb_is_digit(digit) ? digit - '0' : kb_to_lower(digit) - 'a' + 10;
}

static kb_str decode(kb_arena *arena, kb_str text) {
    kb_buf out = {0};
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (c == '%' && kb_is_hex(kb_str_at(text, at + 1)) && kb_is_hex(kb_str_at(text, at + 2))) {
            c = (char)(hex_value(text.ptr[at + 1]) * 16 + hex_value(text.ptr[at + 2]));
            at += 2;
        }
        kb_buf_append_byte(&out, c);
    }
    return keep(arena, &out);
}

bool kb_address_is_absolute(kb_str url) {
    size_t at = 0;
    while (at < url.len && (kb_is_alnum(url.ptr[at]) || url.ptr[at] == '+' || url.ptr[at] == '-'))
        at++;
    return (at > 0 && kb_str_at(url, at) == ':') || kb_str_starts(url, KB_STR("//"));
}

kb_str kb_address_origin(kb_str url) {
    if (!kb_address_is_absolute(url) || !kb_str_has(url, KB_STR("//")))
        return KB_STR("");
    size_t end = kb_str_find(url, KB_STR("//")) + 2;
    while (end < url.len && url.ptr[end] != '/')
        end++;
    return kb_str_slice(url, 0, end);
}

kb_str kb_address_base(kb_arena *arena, kb_str url) {
    bool web = kb_str_starts_nocase(url, KB_STR("http://")) || kb_str_starts_nocase(url, KB_STR("https://"));
    bool rooted = web ? !kb_str_ends(kb_address_origin(url), KB_STR("//"))
                      : kb_str_starts(url, KB_STR("/")) || kb_str_starts(url, KB_STR("file:///"));
    if (!rooted || kb_str_has(url, KB_STR("?")) || kb_str_has(url, KB_STR("#")))
        return KB_STR("");
    kb_buf out = {0};
    append_encoded(&out, url, WRITTEN_MARKS);
    if (!kb_str_ends(url, KB_STR("/")))
        kb_buf_append_byte(&out, '/');
    return keep(arena, &out);
}

kb_address kb_address_parse(kb_arena *arena, kb_str url) {
    size_t hash = kb_str_find(url, KB_STR("#"));
    kb_str before = kb_str_slice(url, 0, hash);
    size_t question = kb_str_find(before, KB_STR("?"));
    return (kb_address){decode(arena, kb_str_slice(before, 0, question)), kb_str_from(before, question),
                        decode(arena, kb_str_from(kb_str_from(url, hash), 1))};
}

kb_str kb_address_format(kb_arena *arena, kb_str base, kb_address address) {
    kb_buf out = {0};
    kb_buf_append(&out, base);
    append_encoded(&out, address.path, PATH_MARKS);
    append_encoded(&out, address.query, WRITTEN_MARKS);
    if (address.fragment.len > 0)
        kb_buf_append_byte(&out, '#');
    append_encoded(&out, address.fragment, FRAGMENT_MARKS);
    return keep(arena, &out);
}

static void follow(kb_buf *out, kb_str path) {
    for (kb_str name; kb_str_split(&path, '/', &name);) {
        if (kb_str_equal(name, KB_STR(".."))) {
            size_t parent = kb_path_folder(kb_buf_str(out)).len;
            kb_buf_truncate(out, parent > 0 ? parent - 1 : 0);
        } else if (name.len > 0 && !kb_str_equal(name, KB_STR("."))) {
            kb_buf_append(out, out->len > 0 ? KB_STR("/") : KB_STR(""));
            kb_buf_append(out, name);
        }
    }
}

kb_str kb_path_resolve(kb_arena *arena, kb_str folder, kb_str path) {
    kb_buf out = {0};
    if (!kb_str_starts(path, KB_STR("/")))
        follow(&out, folder);
    follow(&out, path);
    return keep(arena, &out);
}

kb_str kb_path_folder(kb_str path) {
    size_t end = path.len;
    while (end > 0 && path.ptr[end - 1] != '/')
        end--;
    return kb_str_slice(path, 0, end);
}

kb_str kb_path_without_extension(kb_str path) {
    size_t name = kb_path_folder(path).len;
    for (size_t end = path.len; end > name + 1; end--)
        if (path.ptr[end - 1] == '.')
            return kb_str_slice(path, 0, end - 1);
    return path;
}

kb_str kb_path_concat(kb_arena *arena, kb_str first, kb_str second) {
    kb_buf out = {0};
    kb_buf_append(&out, first);
    kb_buf_append(&out, second);
    return keep(arena, &out);
}
