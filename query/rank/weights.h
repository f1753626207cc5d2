/* Every number that shapes a score or a verdict. docs/ranking.md explains them and how they were fitted. */
#ifndef KB_RANK_WEIGHTS_H
#define KB_RANK_WEIGHTS_H

#include "text/passages.h"

typedef enum {
    KB_SIGNAL_PAIR,
    KB_SIGNAL_STRENGTH,
    KB_SIGNAL_ENTRY_COVER,
    KB_SIGNAL_QUERY_COVER,
    KB_SIGNAL_CAUSE,
    KB_SIGNAL_CAUSE_WORDS,
    KB_SIGNAL_MORE_LINES,
    KB_SIGNAL_ENTRY_ERRORS,
    KB_SIGNAL_ENTRY_CAUSE,
    KB_SIGNAL_WORDS,
    KB_SIGNAL_RELATIVE_WORDS,
    KB_SIGNAL_TITLE,
    KB_SIGNAL_TITLE_MASS,
    KB_SIGNAL_TOOL,
    KB_SIGNAL_FRAMES,
    KB_SIGNAL_TEMPLATE,
    KB_SIGNAL_OTHER_CODE,
    KB_SIGNAL_OTHER_LIBRARY,
    KB_SIGNAL_OTHER_NAME,
    KB_SIGNAL_OTHER_TYPE,
    KB_SIGNAL_SAME_KEY,
    KB_SIGNAL_SUBJECT_MISSING,
    KB_SIGNAL_SECTION,
    KB_SIGNAL_UNANSWERED,
    KB_SIGNAL_COUNT
} kb_signal_id;

typedef enum {
    KB_VERDICT_BASE,
    KB_VERDICT_SCORE,
    KB_VERDICT_LEAD,
    KB_VERDICT_PLAIN_LEAD,
    KB_VERDICT_ENTRY_COVER,
    KB_VERDICT_QUERY_COVER,
    KB_VERDICT_SHARED,
    KB_VERDICT_LINE_WEIGHT,
    KB_VERDICT_LENGTH,
    KB_VERDICT_COUNT
} kb_verdict_id;

typedef struct {
    const char *name;
    double weight;
} kb_weight;

typedef struct {
    double usage_prior[KB_USAGE_COUNT];
    double usage_factor[KB_USAGE_COUNT];
    double prior_entries;
    double key_factor;
    double word_pair;
    double head_words;
    double half_mass;
    double line[KB_LINE_KIND_COUNT];
    double not_cause;
    double aside;
    double passage_kind[KB_LINE_KIND_COUNT];
    double passage_place[KB_FIELD_COUNT][3];
    double entry_not_cause;
    double blank_cover;
    double match_confidence;
    double further_match_confidence;
    kb_weight signals[KB_SIGNAL_COUNT];
    kb_weight verdict[KB_VERDICT_COUNT];
} kb_weight_table;

extern const kb_weight_table kb_weights;

#endif
