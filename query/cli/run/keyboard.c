#include "cli/run/keyboard.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* less reads keys from the pseudo-terminal and curses from the real one; only waiting tells them apart. */
enum { HEAD_START_MS = 25 };

static bool is_in_foreground(const kb_keyboard *keyboard) {
    return tcgetpgrp(keyboard->fd) == getpgrp();
}

static void let_go(kb_keyboard *keyboard) {
    close(keyboard->fd);
    keyboard->fd = -1;
}

static bool take_hold(kb_keyboard *keyboard) {
    keyboard->fd = open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (keyboard->fd >= 0 &&
        (!is_in_foreground(keyboard) || tcgetattr(keyboard->fd, &keyboard->first_modes) != 0))
        let_go(keyboard);
    return keyboard->fd >= 0;
}

void kb_keyboard_restore(kb_keyboard *keyboard) {
    if (keyboard->fd < 0)
        return;
    if (is_in_foreground(keyboard))
        tcsetattr(keyboard->fd, TCSANOW, &keyboard->first_modes);
    let_go(keyboard);
}

void kb_keyboard_follow(kb_keyboard *keyboard, int pseudo_terminal) {
    struct termios wanted;
    if (tcgetattr(pseudo_terminal, &wanted) != 0 || (wanted.c_lflag & ICANON)) {
        kb_keyboard_restore(keyboard);
        return;
    }
    if (keyboard->fd >= 0 ? !is_in_foreground(keyboard) : !take_hold(keyboard))
        return;
    struct termios modes = keyboard->first_modes;
    modes.c_iflag = wanted.c_iflag;
    modes.c_lflag = wanted.c_lflag;
    modes.c_oflag &= wanted.c_oflag | ~(tcflag_t)ONLCR;
    memcpy(modes.c_cc, wanted.c_cc, sizeof modes.c_cc);
    tcsetattr(keyboard->fd, TCSANOW, &modes);
}

void kb_keyboard_forward(kb_keyboard *keyboard, int pseudo_terminal) {
    poll(NULL, 0, HEAD_START_MS);
    char keys[256];
    ssize_t count = read(keyboard->fd, keys, sizeof keys);
    if (count > 0)
        count = write(pseudo_terminal, keys, (size_t)count);
    if (count < 0 && errno != EAGAIN && errno != EINTR)
        kb_keyboard_restore(keyboard);
}
