#include "index/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool kb_fail(kb_fault *fault, kb_status status, const char *format, ...) {
    if (fault->status != KB_OK)
        return false;
    fault->status = status;
    va_list args;
    va_start(args, format);
    (void)vsnprintf(fault->message, sizeof fault->message, format, args);
    va_end(args);
    return false;
}

bool kb_fail_memory(kb_fault *fault) {
    return kb_fail(fault, KB_NO_MEMORY, "out of memory");
}
