#include "site/folder.h"

#include "site/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEDGER ".errkb-files"
#define DRAFT ".errkb-draft"

enum { HASH_DIGITS = 16, READ_BYTES = 64 * 1024 };

static bool fail(kb_folder *folder, const char *verb, const char *path) {
    return kb_fail(folder->fault, KB_IO_ERROR, "cannot %s %s: %s", verb, path, strerror(errno));
}

/* Valid until the next call; empty if memory runs out. */
static const char *path_of(kb_folder *folder, kb_str name) {
    kb_buf_truncate(&folder->file_path, 0);
    kb_buf_printf(&folder->file_path, "%s/%.*s", folder->path, KB_PRINTF_ARGS(name));
    if (!folder->file_path.failed)
        return folder->file_path.ptr;
    kb_fail_memory(folder->fault);
    return "";
}

/* Of the last path_of(), from that byte on. */
static bool make_parents(kb_folder *folder, size_t start) {
    char *path = folder->file_path.ptr;
    for (size_t at = start; at < folder->file_path.len && folder->fault->status == KB_OK; at++) {
        if (path[at] != '/')
            continue;
        path[at] = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            fail(folder, "make the folder", path);
        path[at] = '/';
    }
    return folder->fault->status == KB_OK;
}

static bool write_all(int descriptor, kb_str bytes) {
    while (bytes.len > 0) {
        ssize_t done = write(descriptor, bytes.ptr, bytes.len);
        if (done < 0 && errno != EINTR)
            return false;
        bytes = kb_str_from(bytes, done < 0 ? 0 : (size_t)done);
    }
    return true;
}

static bool read_all(int descriptor, kb_buf *out) {
    char block[READ_BYTES];
    ssize_t got = 0;
    while ((got = read(descriptor, block, sizeof block)) > 0)
        kb_buf_append(out, (kb_str){block, (size_t)got});
    return got == 0;
}

static uint64_t key_of(kb_str name, uint64_t hash) {
    return kb_map_combine(kb_str_hash(name), hash);
}

static kb_str name_in(kb_str line) {
    return kb_str_from(line, HASH_DIGITS + 1);
}

static bool read_ledger(kb_folder *folder) {
    const char *path = path_of(folder, KB_STR(LEDGER));
    if (!make_parents(folder, 1))
        return false;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    folder->ledger = open(path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW, 0666);
    if (folder->ledger < 0)
        return fail(folder, "write in", folder->path);
    (void)fcntl(folder->ledger, F_SETLKW, &whole); /* some network file systems have no locks */
    return read_all(folder->ledger, &folder->old_lines) || fail(folder, "read", path);
}

bool kb_folder_open(kb_folder *folder, const char *path, kb_fault *fault) {
    *folder = (kb_folder){.path = path, .fault = fault, .ledger = -1};
    kb_buf_printf(&folder->draft_path, "%s/" DRAFT, path);
    if (!read_ledger(folder))
        return false;
    kb_str rest = kb_buf_str(&folder->old_lines);
    for (kb_str line; kb_str_split(&rest, '\n', &line);)
        if (line.len > HASH_DIGITS && !kb_str_has(line, KB_STR("..")))
            kb_map_insert(&folder->owned, key_of(name_in(line), strtoull(line.ptr, NULL, 16)));
    return !(folder->old_lines.failed || folder->owned.failed || folder->draft_path.failed) ||
           kb_fail_memory(fault);
}

typedef enum { ABSENT, OURS, SAME, FOREIGN } occupant;

/* `wanted` may be NULL. */
static occupant occupant_of(kb_folder *folder, kb_str name, const kb_str *wanted) {
    kb_str found;
    int error = kb_mapping_open(&found, path_of(folder, name));
    if (error)
        return error == ENOENT || error == ENOTDIR ? ABSENT : FOREIGN;
    occupant kind = kb_map_find(&folder->owned, key_of(name, kb_str_hash(found))) ? OURS
                    : wanted && kb_str_equal(found, *wanted)                      ? SAME
                                                                                  : FOREIGN;
    kb_mapping_close(&found);
    return kind;
}

bool kb_folder_is_taken(kb_folder *folder, kb_str name, kb_str bytes) {
    return occupant_of(folder, name, &bytes) == FOREIGN;
}

static bool enter_in_ledger(kb_folder *folder, kb_str name, kb_str bytes) {
    size_t start = folder->new_lines.len;
    kb_buf_printf(&folder->new_lines, "%016" PRIx64 " %.*s\n", kb_str_hash(bytes), KB_PRINTF_ARGS(name));
    if (!kb_map_insert(&folder->written, kb_str_hash(name)) || folder->new_lines.failed)
        return kb_fail_memory(folder->fault);
    return write_all(folder->ledger, kb_str_from(kb_buf_str(&folder->new_lines), start)) ||
           fail(folder, "write in", folder->path);
}

static bool write_new_file(const char *path, kb_str bytes) {
    (void)unlink(path); /* left by a killed run */
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return false;
    bool is_whole = write_all(descriptor, bytes);
    return close(descriptor) == 0 && is_whole;
}

bool kb_folder_write(kb_folder *folder, kb_str name, kb_str bytes) {
    const char *path = path_of(folder, name);
    const char *draft = folder->draft_path.ptr;
    if (!make_parents(folder, strlen(folder->path) + 1) || !enter_in_ledger(folder, name, bytes))
        return false;
    if (write_new_file(draft, bytes) && rename(draft, path) == 0)
        return true;
    fail(folder, "write", path);
    (void)unlink(draft);
    return false;
}

static void remove_if_stale(kb_folder *folder, kb_str name) {
    if (kb_map_find(&folder->written, kb_str_hash(name)) || occupant_of(folder, name, NULL) != OURS)
        return;
    char *path = folder->file_path.ptr;
    if (unlink(path) != 0)
        fail(folder, "remove", path);
    *strrchr(path, '/') = '\0';
    if (kb_str_has(name, KB_STR("/")))
        (void)rmdir(path); /* succeeds after its last file */
}

bool kb_folder_sweep(kb_folder *folder) {
    kb_str rest = kb_buf_str(&folder->old_lines);
    for (kb_str line; folder->fault->status == KB_OK && kb_str_split(&rest, '\n', &line);)
        remove_if_stale(folder, name_in(line));
    return folder->fault->status == KB_OK && ((ftruncate(folder->ledger, 0) == 0 &&
                                               write_all(folder->ledger, kb_buf_str(&folder->new_lines))) ||
                                              fail(folder, "write in", folder->path));
}

void kb_folder_close(kb_folder *folder) {
    if (folder->ledger >= 0)
        close(folder->ledger);
    kb_buf_free(&folder->old_lines);
    kb_buf_free(&folder->new_lines);
    kb_map_free(&folder->owned);
    kb_map_free(&folder->written);
    kb_buf_free(&folder->file_path);
    kb_buf_free(&folder->draft_path);
    folder->ledger = -1;
}
