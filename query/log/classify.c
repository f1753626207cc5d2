#include "log/classify.h"

enum {
    DETAIL_LINES = 2,
    /* Errors further apart than this are separate events, and it was the later one that ended the run. */
    EVENT_GAP_LINES = 80,
    NAMED_CAUSE_RANK = KB_LINE_ERROR + 1
};

static bool has_word(kb_str text) {
    for (size_t at = 0; at < text.len; at++) {
        unsigned char byte = (unsigned char)text.ptr[at];
        if (kb_is_alnum(text.ptr[at]) || (byte >= 0xC3 && byte != 0xE2)) /* E2: box drawing and arrows */
            return true;
    }
    return false;
}

/* "java.io.IOException" or "MemoryError" with no message. */
static bool is_bare_type(kb_str message) {
    return (kb_str_ends(message, KB_STR("Error")) || kb_str_ends(message, KB_STR("Exception"))) &&
           !kb_str_has(message, KB_STR(" "));
}

static kb_line_kind kind_by_alarm(unsigned cues, kb_level level) {
    if (level == KB_LEVEL_ERROR)
        return cues & KB_CUE_ALARM ? KB_LINE_FAILURE : KB_LINE_ALARM;
    if (cues & KB_CUE_FAILURE)
        return level == KB_LEVEL_NONE ? KB_LINE_FAILURE : KB_LINE_WARNING;
    if (level == KB_LEVEL_INFO)
        return cues & KB_CUE_ALARM ? KB_LINE_PLAIN : KB_LINE_INFO;
    if (level == KB_LEVEL_WARNING)
        return KB_LINE_WARNING;
    return cues & KB_CUE_ALARM ? KB_LINE_ALARM : KB_LINE_PLAIN;
}

static kb_line_kind kind_of(const kb_classifier *classifier, unsigned cues, kb_prefix prefix, kb_str text) {
    bool is_indented = prefix.len > 1 && kb_is_space(text.ptr[prefix.len - 2]);
    if (cues & KB_CUE_STOCK)
        return KB_LINE_STOCK;
    if ((cues & KB_CUE_FRAME) && !((cues & KB_CUE_ERROR) && (cues & KB_CUE_CAUSE)))
        return KB_LINE_FRAME;
    if (cues & KB_CUE_SUMMARY)
        return KB_LINE_SUMMARY;
    bool is_error = (cues & KB_CUE_ERROR) || is_bare_type(kb_str_from(text, prefix.len));
    if ((cues & KB_CUE_SOURCE) && !(cues & KB_CUE_ERROR))
        return KB_LINE_SOURCE;
    if (classifier->previous_cues & KB_CUE_CAUSE_NEXT)
        return KB_LINE_ERROR;
    if (cues & KB_CUE_WARNING)
        return KB_LINE_WARNING;
    if (is_error)
        return prefix.level == KB_LEVEL_WARNING ? KB_LINE_ALARM : KB_LINE_ERROR;
    if ((classifier->previous_cues & KB_CUE_ECHOES) &&
        (is_indented || (!(cues & (KB_CUE_ALARM | KB_CUE_FAILURE)) && prefix.level == KB_LEVEL_NONE)))
        return KB_LINE_SOURCE;
    bool went_well = (cues & KB_CUE_SUCCESS) && !(cues & KB_CUE_ALARM) && prefix.level != KB_LEVEL_WARNING;
    if (((cues & KB_CUE_PROGRESS) || went_well) && prefix.level != KB_LEVEL_ERROR)
        return KB_LINE_INFO;
    kb_line_kind kind = kind_by_alarm(cues, prefix.level);
    return kind == KB_LINE_PLAIN && classifier->details_left > 0 && prefix.level == KB_LEVEL_NONE
               ? KB_LINE_DETAIL
               : kind;
}

/* Within one event the first error is the cause (a compiler's, a Python chain's) unless a later line says
 * that it is; of those the last is the deepest (Java's "Caused by"). */
static bool takes_over_as_cause(kb_classifier *classifier, const kb_log_line *line, unsigned cues) {
    if (line->kind < KB_LINE_SUMMARY || line->kind == KB_LINE_DETAIL)
        return false;
    int rank = (int)line->kind;
    bool is_named = (cues & KB_CUE_CAUSE) || (classifier->previous_cues & KB_CUE_CAUSE_NEXT);
    if (line->kind >= KB_LINE_FAILURE && kb_str_ends(line->text, KB_STR(":")))
        rank = KB_LINE_ALARM; /* only announces the error */
    else if (line->kind == KB_LINE_ERROR && is_named)
        rank = NAMED_CAUSE_RANK;
    bool is_new_event = line->number > classifier->last_error_number + EVENT_GAP_LINES;
    if (rank >= KB_LINE_FAILURE || rank >= classifier->cause_rank)
        classifier->last_error_number = line->number;
    if (rank <= classifier->cause_rank && rank != NAMED_CAUSE_RANK &&
        !(is_new_event && (rank >= KB_LINE_FAILURE || rank == classifier->cause_rank)))
        return false;
    classifier->cause_rank = rank;
    return true;
}

kb_log_line kb_classify(kb_classifier *classifier, kb_str text, size_t number, kb_level level) {
    while (text.len > 0 && kb_is_space(text.ptr[text.len - 1]))
        text.len--;
    kb_prefix prefix = kb_prefix_read(text);
    if (prefix.level == KB_LEVEL_NONE)
        prefix.level = level;
    kb_log_line line = {text, number, prefix.len, KB_LINE_STOCK, prefix.is_logged, false};
    if (!has_word(kb_line_message(&line)))
        return line;
    unsigned cues = kb_cues_find(classifier->matcher, kb_line_message(&line));
    line.kind = kind_of(classifier, cues, prefix, text);
    line.is_cause = takes_over_as_cause(classifier, &line, cues);
    classifier->previous_cues = cues;
    if (line.kind >= KB_LINE_ALARM)
        classifier->details_left = line.kind >= KB_LINE_FAILURE ? DETAIL_LINES : 1;
    else
        classifier->details_left = line.kind == KB_LINE_DETAIL ? classifier->details_left - 1 : 0;
    return line;
}

const char *kb_line_kind_name(kb_line_kind kind) {
    static const char *const names[KB_LINE_KIND_COUNT] = {"stock", "source",  "frame",   "info",
                                                          "plain", "warning", "summary", "detail",
                                                          "alarm", "failure", "error"};
    return names[kind];
}
