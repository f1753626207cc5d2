#include "cli/locate.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef KB_DATADIR
#define KB_DATADIR "/usr/local/share/errkb"
#endif

/* An index that exists but cannot be read still counts: an error is better than another index's answers. */
static bool try_path(kb_buf *path, const char *folder, const char *name) {
    kb_buf_truncate(path, 0);
    kb_buf_printf(path, "%s/%s", folder, name);
    return !path->failed && access(path->ptr, F_OK) == 0;
}

/* The root folder becomes "", and has no parent. */
static bool cut_to_parent(char *path) {
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
    return slash != NULL;
}

static bool find_in_environment(kb_buf *path) {
    kb_buf_append(path, kb_str_of(getenv("ERRKB_INDEX")));
    return path->len > 0;
}

static bool find_here_or_above(kb_buf *path) {
    char folder[PATH_MAX];
    if (!getcwd(folder, sizeof folder))
        return try_path(path, ".", "errkb.db");
    if (strcmp(folder, "/") == 0)
        cut_to_parent(folder);
    do {
        if (try_path(path, folder, "errkb.db"))
            return true;
    } while (cut_to_parent(folder));
    return false;
}

static bool find_in_user_data(kb_buf *path) {
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/') /* XDG has relative paths ignored */
        return try_path(path, data_home, "errkb/errkb.db");
    const char *home = getenv("HOME");
    return home && try_path(path, home, ".local/share/errkb/errkb.db");
}

static bool find_beside_program(kb_buf *path, const char *program) {
    char prefix[PATH_MAX];
    if (!realpath("/proc/self/exe", prefix) && !(strchr(program, '/') && realpath(program, prefix)))
        return false;
    cut_to_parent(prefix); /* PREFIX/bin */
    return cut_to_parent(prefix) && try_path(path, prefix, "share/errkb/starter.db");
}

bool kb_locate_index(kb_buf *path, const char *program) {
    return find_in_environment(path) || find_here_or_above(path) || find_in_user_data(path) ||
           find_beside_program(path, program) || try_path(path, KB_DATADIR, "starter.db");
}
