/* As much of iconv as host/encoding.c uses, over the browser's TextDecoder. Logs are then read by the same
 * code as in kbq, without the C library's conversion tables. */
#include "web/wasm/page.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* The handle is the name of the encoding, which the one caller keeps in a constant. */
iconv_t iconv_open(const char *to, const char *from) {
    (void)to;
    return (iconv_t)from;
}

int iconv_close(iconv_t handle) {
    (void)handle;
    return 0;
}

/* UTF-16 comes cut anywhere, GB18030 in lines. */
static size_t whole_character_bytes(const char *encoding, const char *source, size_t bytes) {
    bool is_little_endian = strcmp(encoding, "UTF-16LE") == 0;
    if (!is_little_endian && strcmp(encoding, "UTF-16BE") != 0)
        return bytes;
    bytes -= bytes % 2;
    bool ends_in_half_a_pair = bytes > 0 && (source[bytes - (is_little_endian ? 1 : 2)] & 0xFC) == 0xD8;
    return ends_in_half_a_pair ? bytes - 2 : bytes;
}

size_t iconv(iconv_t handle, char **restrict source, size_t *restrict bytes, char **restrict target,
             size_t *restrict room) {
    size_t taken = whole_character_bytes(handle, *source, *bytes);
    size_t written = kb_page_decode(handle, *source, taken, *target, *room);
    *source += taken;
    *bytes -= taken;
    *target += written;
    *room -= written;
    if (*bytes == 0)
        return 0;
    errno = EINVAL;
    return (size_t)-1;
}
