#include "source/log_text.h"

#include "log/failure.h"

#include <pthread.h>

/* Set up once, since that takes longer than classifying a line. */
static kb_cue_matcher matcher;

static void set_up_matcher(void) {
    kb_cue_matcher_init(&matcher);
}

static kb_classifier new_classifier(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_up_matcher);
    return (kb_classifier){.matcher = &matcher};
}

kb_str kb_text_error_line(kb_str text) {
    kb_classifier classifier = new_classifier();
    kb_failure_finder finder;
    kb_failure_begin(&finder);
    kb_str piece;
    for (size_t number = 1; kb_str_split(&text, '\n', &piece); number++) {
        kb_log_line line = kb_classify(&classifier, piece, number, KB_LEVEL_NONE);
        kb_failure_see(&finder, &line);
    }
    kb_failure_end(&finder);
    /* Its own `text` points into ours. */
    const kb_log_line *cause = &finder.cause.line;
    return cause->number > 0 && (cause->kind != KB_LINE_ALARM || cause->is_logged) ? kb_line_message(cause)
                                                                                   : KB_STR("");
}

bool kb_text_is_log_line(kb_str line) {
    kb_classifier classifier = new_classifier();
    kb_log_line read = kb_classify(&classifier, line, 1, KB_LEVEL_NONE);
    return read.is_logged || read.kind >= KB_LINE_FAILURE ||
           (classifier.previous_cues & (KB_CUE_STOCK | KB_CUE_FRAME | KB_CUE_SUMMARY));
}
