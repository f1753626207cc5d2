/* Finding the page that was made of a source. Paths only propose pages; their text decides. */
#include "links/locate.h"

#include "links/address.h"
#include "links/alignment.h"

enum {
    MAX_TELLING_BLOCKS = 8, /* of a source, that get to propose pages */
    MIN_TELLING_BYTES = 16, /* "Install" alone is on many a page that is not this one */
};

typedef struct {
    kb_built_site *site;
    kb_arena *scratch;
    const kb_manuscript *manuscript;
    kb_built_file *best;
    kb_alignment fit;
} contest;

static bool holds_most(kb_alignment fit) {
    return 2 * fit.found_bytes > fit.total_bytes || fit.total_bytes == 0;
}

/* With `prefer_short`, a page beats a list or a print version that repeats it among others. */
static void consider(contest *state, kb_built_file *file, bool prefer_short) {
    const kb_built_page *page = kb_built_site_page(state->site, file);
    if (!file->is_page || page->redirects || file == state->best)
        return;
    kb_alignment fit = kb_align(state->scratch, state->manuscript, page);
    bool shorter = prefer_short && state->best && page->block_count < state->best->page.block_count;
    if (!state->best || fit.found_bytes + shorter > state->fit.found_bytes) {
        state->best = file;
        state->fit = fit;
    }
}

static void consider_path(contest *state, kb_str path) {
    kb_namesakes found = kb_built_site_find_path(state->site, path);
    for (size_t i = 0; i < found.count; i++)
        consider(state, found.files[i], false);
}

/* The source folder may be one part of the site, so the folders above it may belong to the path. */
static void consider_tails(contest *state, kb_str stem) {
    kb_str root = state->manuscript->root;
    size_t shortest = root.len > 0 ? root.len : kb_path_folder(stem).len;
    for (size_t start = shortest + 1; start-- > 0;)
        if (start == 0 || state->manuscript->path.ptr[start - 1] == '/')
            consider_path(state, kb_str_from(stem, start));
}

static contest find_by_path(contest state) {
    kb_str given = kb_manuscript_given_path(state.manuscript, state.scratch);
    if (given.len > 0)
        consider_path(&state, given);
    kb_str name = kb_path_without_extension(state.manuscript->path);
    kb_str stem = kb_manuscript_stem(state.manuscript, state.scratch);
    consider_tails(&state, stem);
    /* MkDocs knows no slug, and Hugo gives a README a page of its own. */
    if (!kb_str_equal(stem, name))
        consider_tails(&state, name);
    return state;
}

static contest find_by_text(contest state) {
    size_t asked = 0;
    for (size_t i = 0; i < state.manuscript->block_count && asked < MAX_TELLING_BLOCKS; i++) {
        kb_str letters = state.manuscript->blocks[i].letters;
        kb_namesakes found =
            letters.len > 0 ? kb_built_site_find_text(state.site, letters) : (kb_namesakes){0};
        asked += found.count > 0;
        for (size_t j = 0; j < found.count; j++)
            consider(&state, found.files[j], true);
    }
    return state;
}

/* Generators copy what is not Markdown. */
static kb_built_file *find_copy(const kb_built_site *site, const kb_manuscript *manuscript) {
    kb_namesakes found = kb_built_site_find_path(site, kb_str_from(manuscript->path, manuscript->root.len));
    return found.count > 0 && !found.files[0]->is_page ? found.files[0] : NULL;
}

kb_built_file *kb_locate_page(kb_built_site *site, kb_arena *scratch, const kb_manuscript *manuscript) {
    kb_built_file *copy = kb_source_is_markdown(manuscript->path) ? NULL : find_copy(site, manuscript);
    if (copy)
        return copy;
    contest fresh = {site, scratch, .manuscript = manuscript};
    contest by_path = find_by_path(fresh);
    if (by_path.best && holds_most(by_path.fit))
        return by_path.best;
    contest by_text = find_by_text(fresh);
    if (by_text.best && holds_most(by_text.fit) && by_text.fit.found_bytes >= MIN_TELLING_BYTES)
        return by_text.best;
    return by_path.fit.found_bytes > 0 ? by_path.best : NULL;
}
