/* A growing run of bytes, or of items of one type. Start from {0}.
 * The first failure sticks: later appends do nothing, so a run of them is checked once, through `failed`. */
#ifndef KB_BASE_BUF_H
#define KB_BASE_BUF_H

#include "base/str.h"

#include <string.h>

typedef struct {
    char *ptr; /* followed by a NUL once anything was added */
    size_t len;
    size_t capacity;
    bool failed;
} kb_buf;

/* Room for `extra` more bytes at `ptr + len`. */
bool kb_buf_reserve(kb_buf *buf, size_t extra);
void kb_buf_append(kb_buf *buf, kb_str text);
void kb_buf_append_byte(kb_buf *buf, char byte);
void kb_buf_printf(kb_buf *buf, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Add `bytes` zero bytes and return them, or NULL. They move when the buffer grows. */
static inline void *kb_buf_push(kb_buf *buf, size_t bytes) {
    if ((buf->failed || bytes >= buf->capacity - buf->len) && !kb_buf_reserve(buf, bytes))
        return NULL;
    if (!buf->ptr) /* room means memory, which static analysis cannot see */
        __builtin_unreachable();
    void *item = memset(buf->ptr + buf->len, 0, bytes + 1);
    buf->len += bytes;
    return item;
}

void kb_buf_truncate(kb_buf *buf, size_t len);
void kb_buf_free(kb_buf *buf);

/* Its text, followed by a NUL, until the next change. */
static inline kb_str kb_buf_str(const kb_buf *buf) {
    return buf->ptr ? (kb_str){buf->ptr, buf->len} : KB_STR("");
}

#define KB_BUF_PUSH(buf, type) ((type *)kb_buf_push(buf, sizeof(type)))
#define KB_BUF_ITEMS(buf, type) ((type *)(void *)(buf)->ptr)
#define KB_BUF_COUNT(buf, type) ((buf)->len / sizeof(type))

#endif
