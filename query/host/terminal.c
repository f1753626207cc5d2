#include "host/terminal.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DELETE = 0x7F, FIRST_CONTROL_PICTURE = 0x2400, DELETE_PICTURE = 0x2421, USUAL_COLUMNS = 80 };

static bool reorders_or_breaks_text(uint32_t character) {
    return (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069) ||
           character == 0x200E || character == 0x200F || character == 0x061C;
}

uint32_t kb_terminal_harmless(uint32_t character) {
    if (character == '\t')
        return ' ';
    if (character < ' ')
        return FIRST_CONTROL_PICTURE + character;
    if (character == DELETE)
        return DELETE_PICTURE;
    if ((character > DELETE && character < 0xA0) || reorders_or_breaks_text(character))
        return KB_REPLACEMENT_CHARACTER;
    return character;
}

void kb_terminal_append(kb_buf *out, kb_str text) {
    for (size_t at = 0; at < text.len;)
        kb_utf8_append(out, kb_terminal_harmless(kb_utf8_next(text, &at)));
}

bool kb_terminal_has_colour(int fd) {
    return isatty(fd) && kb_str_of(getenv("NO_COLOR")).len == 0 &&
           !kb_str_equal(kb_str_of(getenv("TERM")), KB_STR("dumb"));
}

size_t kb_terminal_columns(int fd) {
    struct winsize size;
    if (ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        return size.ws_col;
    const char *setting = getenv("COLUMNS");
    long columns = setting ? strtol(setting, NULL, 10) : 0;
    return columns > 0 ? (size_t)columns : USUAL_COLUMNS;
}
