/* Printing and counting what `kbc check` found. */
#include "check/findings.h"

#include "base/json.h"
#include "host/terminal.h"

#include <stdarg.h>
#include <stdio.h>

enum { MAX_MESSAGE_BYTES = 8192 };

static const struct {
    const char *check;
    bool is_warning;
} kinds[] = {
    [KB_FINDING_LOSS] = {"source", false},
    [KB_FINDING_WARNING] = {"source", true},
    [KB_FINDING_DUPLICATE] = {"near-duplicate", true},
    [KB_FINDING_CASE] = {"case", false},
};

static void append_json(kb_buf *out, kb_finding_kind kind, kb_location location, kb_str message) {
    kb_buf_append(out, KB_STR("{\"path\":"));
    kb_json_string(out, kb_str_of(location.path));
    kb_buf_printf(out, ",\"line\":%zu,\"severity\":\"%s\",\"check\":\"%s\",\"message\":", location.line,
                  kinds[kind].is_warning ? "warning" : "error", kinds[kind].check);
    kb_json_string(out, message);
    kb_buf_append_byte(out, '}');
}

static void append_readable(kb_buf *out, kb_finding_kind kind, kb_location location, kb_str message) {
    kb_terminal_append(out, kb_str_of(location.path));
    kb_buf_printf(out, ":%zu: %s", location.line, kinds[kind].is_warning ? "warning: " : "");
    kb_terminal_append(out, message);
}

void kb_findings_add(kb_findings *findings, kb_finding_kind kind, kb_location location, const char *format,
                     ...) {
    *(kinds[kind].is_warning ? &findings->warnings : &findings->errors) += 1;
    if (kinds[kind].is_warning && findings->hide_warnings)
        return;
    char message[MAX_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    kb_buf line = {0};
    (findings->as_json ? append_json : append_readable)(&line, kind, location, kb_str_of(message));
    findings->failed |= line.failed;
    if (!line.failed)
        (void)puts(line.ptr);
    kb_buf_free(&line);
}
