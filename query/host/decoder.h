/* A log of any size as UTF-8, in bounded memory.
 *
 * Its first bytes say whether it is UTF-16. Otherwise each line is judged by itself, since a build's tools
 * write GBK and UTF-8 side by side. Nothing is refused: a line that is neither passes unchanged. */
#ifndef KB_HOST_DECODER_H
#define KB_HOST_DECODER_H

#include "host/encoding.h"

/* Start from {0}, and end with kb_decoder_free(). */
typedef struct {
    bool has_started;
    bool expects_gb18030;
    kb_converter utf16; /* `from` stays KB_UTF8 if the log is not UTF-16 */
    kb_converter gb18030;
    kb_buf unread;       /* the first bytes, or part of a UTF-16 character */
    kb_buf partial_line; /* past that stage */
    kb_buf text;
} kb_decoder;

/* Add the next bytes, cut anywhere. Returns whole lines, or part of a very long one, valid until the next
 * call. */
kb_str kb_decoder_feed(kb_decoder *decoder, kb_str bytes);
/* What was still held back. */
kb_str kb_decoder_finish(kb_decoder *decoder);
/* Whether memory ran out, so that text is missing. */
bool kb_decoder_failed(const kb_decoder *decoder);
void kb_decoder_free(kb_decoder *decoder);

#endif
