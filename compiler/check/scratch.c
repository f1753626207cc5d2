/* An index that leaves nothing behind. */
#include "check/scratch.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static sigset_t hold_signals(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

static const char *temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && chosen[0] ? chosen : "/tmp";
}

static bool cannot_make_folder(kb_scratch *scratch) {
    kb_buf_printf(&scratch->error, "cannot make a temporary index in %s: %s; set TMPDIR to a writable folder",
                  temporary_folder(), strerror(errno));
    return false;
}

static bool out_of_memory(kb_scratch *scratch) {
    kb_buf_append(&scratch->error, KB_STR("out of memory"));
    return false;
}

/* The writer looks at its folder now, but needs it again only to commit. */
static bool open_writer(kb_scratch *scratch, kb_str glossary) {
    if (!mkdtemp(scratch->folder.ptr))
        return cannot_make_folder(scratch);
    kb_buf_printf(&scratch->path, "%s/index.db", scratch->folder.ptr);
    if (!scratch->path.failed || out_of_memory(scratch))
        scratch->writer = kb_writer_open(scratch->path.ptr, glossary, &scratch->error);
    rmdir(scratch->folder.ptr);
    return scratch->writer != NULL;
}

bool kb_scratch_begin(kb_scratch *scratch, kb_str glossary) {
    kb_buf_printf(&scratch->folder, "%s/kbc-check-XXXXXX", temporary_folder());
    scratch->index = kb_index_new();
    if (scratch->folder.failed || !scratch->index)
        return out_of_memory(scratch);
    sigset_t before = hold_signals();
    bool opened = open_writer(scratch, glossary);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return opened;
}

/* The reader keeps the file open, so it can lose its name at once. */
static bool commit_and_open(kb_scratch *scratch) {
    if (mkdir(scratch->folder.ptr, S_IRWXU) != 0)
        return cannot_make_folder(scratch);
    bool committed = kb_writer_commit(scratch->writer);
    kb_writer_free(scratch->writer);
    scratch->writer = NULL;
    bool opened = committed && kb_index_add(scratch->index, scratch->path.ptr) == KB_OK;
    if (committed && !opened)
        kb_buf_append(&scratch->error, kb_str_of(kb_index_error(scratch->index)));
    unlink(scratch->path.ptr);
    rmdir(scratch->folder.ptr);
    return opened;
}

bool kb_scratch_finish(kb_scratch *scratch) {
    sigset_t before = hold_signals();
    bool opened = commit_and_open(scratch);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return opened;
}

void kb_scratch_free(kb_scratch *scratch) {
    kb_writer_free(scratch->writer);
    kb_index_free(scratch->index);
    kb_buf_free(&scratch->error);
    kb_buf_free(&scratch->folder);
    kb_buf_free(&scratch->path);
}
