#include "site/pack.h"

#include <stdlib.h>
#include <zlib.h>

static void append_base64(kb_buf *out, const unsigned char *bytes, size_t count) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = kb_buf_push(out, (count + 2) / 3 * 4);
    for (size_t at = 0; text && at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < count ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            *text++ = (char)(at + i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

void kb_pack(kb_buf *out, kb_str path, kb_str bytes) {
    uLongf packed_bytes = compressBound(bytes.len);
    unsigned char *packed = malloc(packed_bytes);
    if (packed && compress(packed, &packed_bytes, (const Bytef *)bytes.ptr, bytes.len) == Z_OK) {
        kb_buf_printf(out, "document.currentScript.errkb=[\"%.*s\",\"", KB_PRINTF_ARGS(path));
        append_base64(out, packed, packed_bytes);
        kb_buf_append(out, KB_STR("\"];\n"));
    } else {
        out->failed = true;
    }
    free(packed);
}
