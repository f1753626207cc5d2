/* From a file to text that the later stages can rely on. */
#include "source/text.h"

#include "base/utf8.h"
#include "source/problem.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Some hundred times the largest real FAQ, and together they bound the memory that one file can take. */
enum { MAX_FILE_MB = 16, MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024, MAX_FILE_LINES = 250000 };
enum { READ_BYTES = 64 * 1024 };

/* Returns 0 or an errno. Stops once past the limit. */
static int read_all(kb_buf *bytes, int file) {
    while (bytes->len <= MAX_FILE_BYTES) {
        if (!kb_buf_reserve(bytes, READ_BYTES))
            return ENOMEM;
        ssize_t got = read(file, bytes->ptr + bytes->len, READ_BYTES);
        if (got < 0 && errno != EINTR)
            return errno;
        if (got == 0)
            break;
        bytes->len += got > 0 ? (size_t)got : 0;
    }
    bytes->ptr[bytes->len] = '\0';
    return 0;
}

bool kb_source_load(kb_buf *bytes, const char *path, kb_buf *problems) {
    kb_buf_truncate(bytes, 0);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    int error = file < 0 ? errno : read_all(bytes, file);
    if (file >= 0)
        close(file);
    if (error)
        kb_problem_add(problems, KB_PROBLEM_LOSS, 1,
                       "cannot read the file (%s); make it readable or remove it", strerror(error));
    return error == 0;
}

static size_t line_at(kb_str text, size_t offset) {
    size_t line = 1;
    for (size_t at = 0; at < offset; at++)
        line += text.ptr[at] == '\n';
    return line;
}

static bool check_limits(kb_str bytes, kb_buf *problems) {
    bool too_long = bytes.len > MAX_FILE_LINES && line_at(bytes, bytes.len) > MAX_FILE_LINES;
    if (bytes.len <= MAX_FILE_BYTES && !too_long)
        return true;
    kb_problem_add(problems, KB_PROBLEM_LOSS, 1,
                   "the file is past the limit of %d MB and %d lines; split it, or shorten its logs",
                   MAX_FILE_MB, MAX_FILE_LINES);
    return false;
}

static bool check_encoding(kb_str bytes, kb_buf *problems) {
    size_t valid = kb_utf8_valid_bytes(bytes);
    const char *nul = valid > 0 ? memchr(bytes.ptr, '\0', valid) : NULL;
    if (nul)
        kb_problem_add(problems, KB_PROBLEM_LOSS, line_at(bytes, (size_t)(nul - bytes.ptr)),
                       "a NUL byte, as in UTF-16 or binary data; save the file as UTF-8 text");
    else if (valid < bytes.len)
        kb_problem_add(problems, KB_PROBLEM_LOSS, line_at(bytes, valid),
                       "byte 0x%02X is not UTF-8; save the file as UTF-8", (unsigned char)bytes.ptr[valid]);
    return !nul && valid == bytes.len;
}

/* A lone CR is a progress bar in a log, and stays, unless the file has no other line ends. */
static kb_str unify_line_ends(kb_arena *arena, kb_str text) {
    char *unified = kb_str_has(text, KB_STR("\r")) ? KB_ARENA_NEW(arena, char, text.len + 1) : NULL;
    if (!unified)
        return text;
    bool has_newlines = kb_str_has(text, KB_STR("\n"));
    size_t len = 0;
    for (size_t at = 0; at < text.len; at++) {
        if (text.ptr[at] == '\r' && !has_newlines)
            unified[len++] = '\n';
        else if (text.ptr[at] != '\r' || kb_str_at(text, at + 1) != '\n')
            unified[len++] = text.ptr[at];
    }
    return (kb_str){unified, len};
}

bool kb_source_decode(kb_str *text, kb_arena *arena, kb_str bytes, kb_buf *problems) {
    kb_str byte_order_mark = KB_STR("\xEF\xBB\xBF");
    *text = unify_line_ends(
        arena, kb_str_from(bytes, kb_str_starts(bytes, byte_order_mark) ? byte_order_mark.len : 0));
    return check_limits(bytes.len > MAX_FILE_BYTES ? bytes : *text, problems) &&
           check_encoding(*text, problems);
}
