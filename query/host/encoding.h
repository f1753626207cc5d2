/* The encodings that people's files and consoles use: telling them apart, and converting them to UTF-8. */
#ifndef KB_HOST_ENCODING_H
#define KB_HOST_ENCODING_H

#include "base/buf.h"

#include <iconv.h>

typedef enum { KB_UTF8, KB_UTF16LE, KB_UTF16BE, KB_GB18030 } kb_encoding;

const char *kb_encoding_name(kb_encoding encoding);

/* KB_UTF16LE or KB_UTF16BE if a text that starts so is either, else KB_UTF8. */
kb_encoding kb_encoding_of_start(kb_str bytes);

/* Whether the bytes read better as GB18030, which includes GBK, than as UTF-8 with some damage. A few short
 * words are valid in both: `expected` settles those. */
bool kb_encoding_is_gb18030(kb_str bytes, bool expected);

/* For a whole text. KB_UTF8 where nothing else fits, so the bytes may still be invalid. */
kb_encoding kb_encoding_guess(kb_str bytes);

/* Start from {.from = ...}, and end with kb_converter_close(). */
typedef struct {
    kb_encoding from;
    bool is_open;
    iconv_t handle;
} kb_converter;

/* Append `*bytes` to `out` as UTF-8, and take what was converted off `*bytes`. Returns 0, EILSEQ at an
 * invalid character, EINVAL at an unfinished one, ENOMEM, or ENOTSUP if the system lacks the encoding. */
int kb_converter_run(kb_converter *converter, kb_buf *out, kb_str *bytes);
void kb_converter_close(kb_converter *converter);

#endif
