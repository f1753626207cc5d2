/* Decides what each line of a log is, and which one is the likely cause of the failure. */
#ifndef KB_LOG_CLASSIFY_H
#define KB_LOG_CLASSIFY_H

#include "log/cues.h"
#include "log/prefix.h"

/* From the least telling to the most. */
typedef enum {
    KB_LINE_STOCK,
    KB_LINE_SOURCE,
    KB_LINE_FRAME,
    KB_LINE_INFO,
    KB_LINE_PLAIN,
    KB_LINE_WARNING,
    KB_LINE_SUMMARY,
    KB_LINE_DETAIL,  /* goes on from an error */
    KB_LINE_ALARM,   /* sounds like trouble */
    KB_LINE_FAILURE, /* says that something failed, often just before the error that says why */
    KB_LINE_ERROR,
    KB_LINE_KIND_COUNT
} kb_line_kind;

typedef struct {
    kb_str text;
    size_t number;
    size_t prefix_bytes;
    kb_line_kind kind;
    bool is_logged;
    bool is_cause; /* the likely cause among the lines so far; a later line may take over */
} kb_log_line;

/* What the lines so far mean for the next. Start from {.matcher = …}. */
typedef struct {
    const kb_cue_matcher *matcher;
    unsigned previous_cues;
    int details_left;
    int cause_rank;
    size_t last_error_number;
} kb_classifier;

/* `text` is one clean line. `level` applies where the line names none. */
kb_log_line kb_classify(kb_classifier *classifier, kb_str text, size_t number, kb_level level);

const char *kb_line_kind_name(kb_line_kind kind);

static inline kb_str kb_line_message(const kb_log_line *line) {
    return kb_str_from(line->text, line->prefix_bytes);
}

#endif
