#include "cli/input.h"

#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 64 * 1024,
    MAX_PARTIAL_LINE_BYTES = 64 * 1024 /* keeps memory bounded when a stream never ends its line */
};

static bool pass_on(kb_input *input, kb_str bytes) {
    return kb_search_feed(input->search, bytes) == KB_OK;
}

static size_t whole_line_bytes(kb_str bytes) {
    size_t len = bytes.len;
    while (len > 0 && bytes.ptr[len - 1] != '\n')
        len--;
    return len;
}

bool kb_input_feed(kb_input *input, kb_str bytes) {
    if (!input->shares_search)
        return pass_on(input, bytes);
    kb_buf *partial = &input->partial_line;
    size_t ready = whole_line_bytes(bytes);
    if (partial->len + bytes.len - ready > MAX_PARTIAL_LINE_BYTES ||
        !kb_buf_reserve(partial, bytes.len - ready))
        ready = bytes.len;
    bool ok = true;
    if (ready > 0) {
        ok = pass_on(input, kb_buf_str(partial)) && pass_on(input, kb_str_slice(bytes, 0, ready));
        kb_buf_truncate(partial, 0);
    }
    kb_buf_append(partial, kb_str_from(bytes, ready));
    return ok;
}

void kb_input_close(kb_input *input) {
    if (input->partial_line.len > 0)
        kb_input_feed(input, KB_STR("\n"));
    kb_buf_free(&input->partial_line);
}

void kb_input_text(kb_search *search, kb_str text) {
    kb_input input = {.search = search};
    kb_input_feed(&input, text);
    kb_input_close(&input);
}

static bool feed_until_end(kb_input *input, int fd) {
    char block[BLOCK_BYTES];
    for (;;) {
        ssize_t got = read(fd, block, sizeof block);
        if (got == 0 || (got > 0 && !kb_input_feed(input, (kb_str){block, (size_t)got})))
            return true;
        if (got < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, -1);
        else if (got < 0 && errno != EINTR)
            return false;
    }
}

bool kb_input_is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

bool kb_input_file(kb_search *search, const char *path) {
    bool is_standard = kb_input_is_standard(path);
    int fd = is_standard ? STDIN_FILENO : open(path, O_RDONLY);
    if (is_standard && isatty(fd))
        kb_complain("paste the error or log, then press Ctrl-D on an empty line (or see kbq --help)");
    kb_input input = {.search = search};
    bool ok = fd >= 0 && feed_until_end(&input, fd);
    if (!ok)
        kb_complain("cannot read %s: %s", is_standard ? "standard input" : path, strerror(errno));
    kb_input_close(&input);
    if (!is_standard && fd >= 0)
        close(fd);
    return ok;
}
