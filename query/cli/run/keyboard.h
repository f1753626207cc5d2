/* Keeps pagers and full-screen programs usable. They ask for single keys on the terminal that they write to,
 * which is kbq's pseudo-terminal, while the keys arrive at the real one. */
#ifndef KB_CLI_RUN_KEYBOARD_H
#define KB_CLI_RUN_KEYBOARD_H

#include <stdbool.h>
#include <termios.h>

/* Start from {.fd = -1}. */
typedef struct {
    int fd; /* the real terminal while the command wants single keys, else -1 */
    struct termios first_modes;
} kb_keyboard;

/* Give the real terminal the input modes of `pseudo_terminal`, for as long as that wants single keys. */
void kb_keyboard_follow(kb_keyboard *keyboard, int pseudo_terminal);

/* Pass on waiting keys, unless the command reads them from the real terminal itself. */
void kb_keyboard_forward(kb_keyboard *keyboard, int pseudo_terminal);

void kb_keyboard_restore(kb_keyboard *keyboard);

#endif
