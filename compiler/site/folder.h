/* The folder that a site goes into, which may hold other people's files.
 *
 * Its ledger, `.errkb-files`, has a line "HASH NAME" for each file that kbc wrote. A file is kbc's to replace
 * or remove only while it has such a hash. A line is added before its file, so a killed run loses track of
 * nothing. */
#ifndef KB_SITE_FOLDER_H
#define KB_SITE_FOLDER_H

#include "base/buf.h"
#include "base/map.h"
#include "index/fault.h"

typedef struct {
    const char *path;
    kb_fault *fault;
    int ledger; /* open and locked, or -1 */
    kb_buf old_lines;
    kb_buf new_lines;
    kb_map owned;   /* names with their hashes, from `old_lines` */
    kb_map written; /* names, from `new_lines` */
    kb_buf file_path;
    kb_buf draft_path;
} kb_folder;

/* Makes the folder if need be, and waits for any other kbc in it. Close it also after a failure. */
bool kb_folder_open(kb_folder *folder, const char *path, kb_fault *fault);

/* Whether writing `bytes` there would destroy something that kbc did not write. */
bool kb_folder_is_taken(kb_folder *folder, kb_str name, kb_str bytes);

/* Replace one file in one step. Does nothing once the fault is set. */
bool kb_folder_write(kb_folder *folder, kb_str name, kb_str bytes);

/* Remove what earlier runs wrote and this one did not. */
bool kb_folder_sweep(kb_folder *folder);

void kb_folder_close(kb_folder *folder);

#endif
