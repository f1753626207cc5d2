/* Any bytes as an index file. Checksums keep mutations from reaching an entry's layout that way, so the same
 * bytes are also read as an entry's content. */
#include "index/content.h"

#include <stdlib.h>
#include <unistd.h>

enum { SEARCH, SHOW, BROWSE, REQUESTS };

static void ask(kb_index *index, int request) {
    kb_search *search = kb_search_new(index);
    const kb_reply *reply = NULL;
    kb_str json;
    kb_search_feed(search,
                   KB_STR("fatal: refusing to merge unrelated histories\nerror: failed to push some refs"));
    kb_status status = request == SEARCH ? kb_search_finish(search, &reply)
                       : request == SHOW ? kb_search_show(search, KB_STR("git-push-rejected"), &reply)
                                         : kb_search_browse(search, 1, &reply);
    if (status == KB_OK ? kb_search_json(search, KB_JSON_DISPLAY, &json) != KB_OK : !*kb_index_error(index))
        abort();
    kb_search_free(search);
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

/* Changes bytes in place, since an insertion shifts every later page into nonsense. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    enum { WINDOW = 64, PAGE = 4096 };
    if (size < PAGE || seed % 16 == 0)
        return LLVMFuzzerMutate(data, size, max_size);
    /* Pages are filled from both ends. */
    size_t page = (size_t)(seed >> 4) % (size / PAGE) * PAGE;
    size_t depth = (size_t)(seed >> 12) % (seed & 2 ? PAGE - WINDOW : 256);
    LLVMFuzzerMutate(data + page + (seed & 1 ? depth : PAGE - WINDOW - depth), WINDOW, WINDOW);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    kb_arena arena = {0};
    kb_content_decode((kb_str){(const char *)data, size}, &arena, &(kb_entry){0});
    kb_arena_free(&arena);

    char path[] = "index-XXXXXX";
    int file = mkstemp(path);
    if (file < 0 || write(file, data, size) != (ssize_t)size || close(file) != 0)
        abort();
    kb_index *index = kb_index_new();
    kb_status status = kb_index_add(index, path);
    unlink(path);
    for (int request = 0; request < REQUESTS && status == KB_OK; request++)
        ask(index, request);
    kb_index_free(index);
    return 0;
}
