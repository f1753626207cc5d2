/* What is wrong with a source file, and what to do about it. */
#include "source/problem.h"

#include <stdarg.h>
#include <stdio.h>

void kb_problem_add(kb_buf *problems, kb_severity severity, size_t line, const char *format, ...) {
    kb_problem *problem = KB_BUF_PUSH(problems, kb_problem);
    if (!problem)
        return;
    problem->severity = severity;
    problem->line = line;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
}
