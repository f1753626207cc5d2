/* What is wrong with a source file, and what to do about it. */
#ifndef KB_SOURCE_PROBLEM_H
#define KB_SOURCE_PROBLEM_H

#include "base/buf.h"

enum { KB_MAX_PROBLEM_BYTES = 320 };

typedef enum {
    KB_PROBLEM_WARNING,
    KB_PROBLEM_LOSS /* the file cannot go into the index */
} kb_severity;

typedef struct {
    kb_severity severity;
    size_t line;
    char text[KB_MAX_PROBLEM_BYTES]; /* "problem; remedy" */
} kb_problem;

/* Append a kb_problem to `problems`. */
void kb_problem_add(kb_buf *problems, kb_severity severity, size_t line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
