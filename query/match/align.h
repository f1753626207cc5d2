/* Lines up two signatures by the units that they share, in order. */
#ifndef KB_MATCH_ALIGN_H
#define KB_MATCH_ALIGN_H

#include "match/signature.h"

typedef struct {
    uint8_t in_message[KB_MAX_UNITS];
    uint8_t in_line[KB_MAX_UNITS];
    size_t count;
} kb_lineup;

void kb_line_up(const kb_signature *message, const kb_signature *line, kb_lineup *alignment);

#endif
