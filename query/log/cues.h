/* What tools print: a table of phrases that tell what a line is, and the matcher that finds them. */
#ifndef KB_LOG_CUES_H
#define KB_LOG_CUES_H

#include "base/str.h"

enum {
    KB_CUE_STOCK = 1 << 0,    /* the same words whatever went wrong */
    KB_CUE_FRAME = 1 << 1,    /* a place in a stack */
    KB_CUE_ECHOES = 1 << 2,   /* the next line repeats source code */
    KB_CUE_SOURCE = 1 << 3,   /* source code or a command */
    KB_CUE_PROGRESS = 1 << 4, /* ordinary work, whatever the file names in it */
    KB_CUE_WARNING = 1 << 5,
    KB_CUE_ALARM = 1 << 6,       /* a word for trouble */
    KB_CUE_ERROR = 1 << 7,       /* the form of an error message */
    KB_CUE_SUMMARY = 1 << 8,     /* says that something failed, not why */
    KB_CUE_CAUSE = 1 << 9,       /* names the cause under a more general error */
    KB_CUE_FAILURE = 1 << 10,    /* opens with a word for failure, but in no fixed form */
    KB_CUE_CAUSE_NEXT = 1 << 11, /* the next line names the cause */
    KB_CUE_SUCCESS = 1 << 12     /* says that something went well, unless it has an alarm too */
};

typedef struct {
    const char *pattern;
    unsigned cues;
} kb_cue;

enum { KB_MAX_CUES = 512, KB_CUE_BUCKETS = 512, KB_CUE_HASH_BITS = 14 };

extern const kb_cue kb_cue_table[];
extern const size_t kb_cue_count;

/* The table, chained by the first bytes of its patterns. Links are row numbers plus one. */
typedef struct {
    uint8_t may_start[(1 << KB_CUE_HASH_BITS) / 8]; /* rules out nearly every place in a line at once */
    uint16_t anywhere[KB_CUE_BUCKETS];
    uint16_t at_start[256];
    uint16_t next[KB_MAX_CUES];
} kb_cue_matcher;

void kb_cue_matcher_init(kb_cue_matcher *matcher);

/* The cues of every pattern found in `message`. */
unsigned kb_cues_find(const kb_cue_matcher *matcher, kb_str message);

#endif
