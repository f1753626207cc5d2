/* SQLite's operating system in a browser: one read-only file, whose pages JavaScript supplies. */
#include "web/wasm/page.h"

#include <sqlite3.h>
#include <string.h>

enum { MAX_PATH_BYTES = 256 };

static int close_file(sqlite3_file *file) {
    (void)file;
    return SQLITE_OK;
}

static int read_file(sqlite3_file *file, void *target, int bytes, sqlite3_int64 offset) {
    (void)file;
    if ((double)(offset + bytes) > kb_page_index_bytes()) {
        memset(target, 0, (size_t)bytes);
        return SQLITE_IOERR_SHORT_READ;
    }
    return kb_page_read_index(target, (size_t)bytes, (double)offset) ? SQLITE_OK : SQLITE_IOERR_READ;
}

static int measure_file(sqlite3_file *file, sqlite3_int64 *bytes) {
    (void)file;
    *bytes = (sqlite3_int64)kb_page_index_bytes();
    return SQLITE_OK;
}

static int ignore_lock(sqlite3_file *file, int level) {
    (void)file, (void)level;
    return SQLITE_OK;
}

static int control_file(sqlite3_file *file, int operation, void *argument) {
    (void)file, (void)operation, (void)argument;
    return SQLITE_NOTFOUND;
}

static int describe_device(sqlite3_file *file) {
    (void)file;
    return SQLITE_IOCAP_IMMUTABLE;
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *granted) {
    /* SQLite calls none of the other methods on an immutable file. */
    static const sqlite3_io_methods methods = {.iVersion = 1,
                                               .xClose = close_file,
                                               .xRead = read_file,
                                               .xFileSize = measure_file,
                                               .xLock = ignore_lock,
                                               .xUnlock = ignore_lock,
                                               .xFileControl = control_file,
                                               .xDeviceCharacteristics = describe_device};
    (void)vfs, (void)name;
    bool is_index = (flags & SQLITE_OPEN_MAIN_DB) && (flags & SQLITE_OPEN_READONLY);
    file->pMethods = is_index ? &methods : NULL;
    if (granted)
        *granted = flags;
    return is_index ? SQLITE_OK : SQLITE_CANTOPEN;
}

static int find_no_file(sqlite3_vfs *vfs, const char *name, int flags, int *exists) {
    (void)vfs, (void)name, (void)flags;
    *exists = 0;
    return SQLITE_OK;
}

static int keep_path(sqlite3_vfs *vfs, const char *name, int room, char *path) {
    (void)vfs;
    sqlite3_snprintf(room, path, "%s", name);
    return SQLITE_OK;
}

/* Only writing needs real randomness. */
static int give_zeros(sqlite3_vfs *vfs, int bytes, char *target) {
    (void)vfs;
    memset(target, 0, (size_t)bytes);
    return bytes;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs vfs = {.iVersion = 1,
                              .szOsFile = sizeof(sqlite3_file),
                              .mxPathname = MAX_PATH_BYTES,
                              .zName = "page",
                              .xOpen = open_file,
                              .xAccess = find_no_file,
                              .xFullPathname = keep_path,
                              .xRandomness = give_zeros};
    return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) {
    return SQLITE_OK;
}
