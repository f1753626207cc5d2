#include "base/buf.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

bool kb_buf_reserve(kb_buf *buf, size_t extra) {
    if (buf->failed)
        return false;
    if (extra < buf->capacity - buf->len)
        return true;
    char *grown = NULL;
    size_t capacity = buf->capacity ? buf->capacity : FIRST_CAPACITY;
    if (extra < SIZE_MAX / 4 && buf->len < SIZE_MAX / 4) {
        while (capacity <= buf->len + extra)
            capacity *= 2;
        grown = realloc(buf->ptr, capacity);
    }
    if (!grown) {
        buf->failed = true;
        return false;
    }
    grown[buf->len] = '\0';
    buf->ptr = grown;
    buf->capacity = capacity;
    return true;
}

void kb_buf_append(kb_buf *buf, kb_str text) {
    if (!kb_buf_reserve(buf, text.len))
        return;
    if (text.len > 0)
        memcpy(buf->ptr + buf->len, text.ptr, text.len);
    buf->len += text.len;
    buf->ptr[buf->len] = '\0';
}

void kb_buf_append_byte(kb_buf *buf, char byte) {
    char *added = kb_buf_push(buf, 1);
    if (added)
        *added = byte;
}

void kb_buf_printf(kb_buf *buf, const char *format, ...) {
    va_list args;
    va_start(args, format);
    int needed = vsnprintf(NULL, 0, format, args);
    va_end(args);
    if (needed < 0)
        buf->failed = true;
    if (!kb_buf_reserve(buf, (size_t)needed))
        return;
    va_start(args, format);
    buf->len += (size_t)vsnprintf(buf->ptr + buf->len, (size_t)needed + 1, format, args);
    va_end(args);
}

void kb_buf_truncate(kb_buf *buf, size_t len) {
    if (len < buf->len) {
        buf->len = len;
        buf->ptr[len] = '\0';
    }
}

void kb_buf_free(kb_buf *buf) {
    free(buf->ptr);
    *buf = (kb_buf){0};
}
