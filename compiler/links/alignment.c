/* Pairing the blocks of a source with those of a built page. Headings go first, and the rest is looked for
 * only between them: a sentence that a generator changed then cannot lead the pairing astray for long. */
#include "links/alignment.h"

enum {
    MAX_SKIPPED_BLOCKS = 4000,  /* keeps a long source against the wrong long page from quadratic time */
    MIN_INNER_MATCH_BYTES = 12, /* fewer letters turn up inside other sentences by chance */
};

typedef struct {
    const kb_built_page *page;
    bool *taken;
    size_t next;   /* the first built block that may still be paired */
    size_t offset; /* how many of its letters are */
} cursor;

typedef bool likeness(const kb_written_block *written, const kb_built_block *built);

static bool same_text(const kb_written_block *written, const kb_built_block *built) {
    return kb_str_equal(written->letters, built->letters);
}

static bool same_text_and_level(const kb_written_block *written, const kb_built_block *built) {
    return written->level == built->level && same_text(written, built);
}

/* Themes add numbers and badges; `:warning:` becomes a picture. */
static bool mostly_same_text(const kb_written_block *written, const kb_built_block *built) {
    bool grew = built->letters.len > written->letters.len;
    kb_str longer = grew ? built->letters : written->letters;
    kb_str shorter = grew ? written->letters : built->letters;
    return written->level == built->level && 2 * shorter.len > longer.len && kb_str_has(longer, shorter);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static const kb_built_block *take_heading(cursor *at, const kb_written_block *written, likeness *alike,
                                          size_t from) {
    size_t end = smaller(from + MAX_SKIPPED_BLOCKS, at->page->block_count);
    for (size_t i = from; i < end; i++) {
        const kb_built_block *built = &at->page->blocks[i];
        if (built->level > 0 && !at->taken[i] && alike(written, built)) {
            at->taken[i] = true;
            at->next = i + 1;
            return built;
        }
    }
    return NULL;
}

/* Looking back recovers from a heading that the page lacks and that took a later namesake. */
static const kb_built_block *pair_heading(cursor *at, const kb_written_block *written) {
    size_t behind = at->next - smaller(at->next, MAX_SKIPPED_BLOCKS);
    const kb_built_block *built = take_heading(at, written, same_text_and_level, at->next);
    if (!built)
        built = take_heading(at, written, same_text, at->next);
    if (!built)
        built = take_heading(at, written, same_text_and_level, behind);
    return built ? built : take_heading(at, written, mostly_same_text, at->next);
}

/* Lines that are apart here, such as "Q:" and "A:", may share a paragraph there. */
static const kb_built_block *pair_text(cursor *at, kb_str letters, size_t end) {
    end = smaller(end, at->next + MAX_SKIPPED_BLOCKS);
    for (size_t i = at->next; i < end; i++) {
        size_t offset = i == at->next ? at->offset : 0;
        kb_str rest = kb_str_from(at->page->blocks[i].letters, offset);
        size_t start = kb_str_find(rest, letters);
        if (start == 0 || (start != KB_NOWHERE && letters.len >= MIN_INNER_MATCH_BYTES)) {
            at->next = i;
            at->offset = offset + start + letters.len;
            return &at->page->blocks[i];
        }
    }
    return NULL;
}

/* The place on the page of the first paired block from `first` on. */
static size_t next_partner(const kb_alignment *alignment, const kb_manuscript *manuscript,
                           const kb_built_page *page, size_t first) {
    for (size_t i = first; i < manuscript->block_count; i++)
        if (alignment->partners[i])
            return (size_t)(alignment->partners[i] - page->blocks);
    return page->block_count;
}

static void pair_between_headings(kb_alignment *alignment, const kb_manuscript *manuscript,
                                  const kb_built_page *page) {
    cursor at = {.page = page};
    size_t end = next_partner(alignment, manuscript, page, 0);
    for (size_t i = 0; i < manuscript->block_count; i++) {
        kb_str letters = manuscript->blocks[i].letters;
        if (alignment->partners[i]) {
            at = (cursor){.page = page, .next = end + 1};
            end = next_partner(alignment, manuscript, page, i + 1);
        } else if (letters.len > 0) {
            alignment->partners[i] = pair_text(&at, letters, end);
        }
        alignment->total_bytes += letters.len;
        alignment->found_bytes += alignment->partners[i] ? letters.len : 0;
    }
}

kb_alignment kb_align(kb_arena *arena, const kb_manuscript *manuscript, const kb_built_page *page) {
    kb_alignment alignment = {.partners = kb_arena_alloc(arena, manuscript->block_count + 1, sizeof(void *))};
    cursor at = {page, .taken = KB_ARENA_NEW(arena, bool, page->block_count + 1)};
    if (!alignment.partners || !at.taken)
        return (kb_alignment){0};
    for (size_t i = 0; i < manuscript->block_count; i++)
        if (manuscript->blocks[i].level > 0)
            alignment.partners[i] = pair_heading(&at, &manuscript->blocks[i]);
    pair_between_headings(&alignment, manuscript, page);
    return alignment;
}

static size_t first_block_from(const kb_manuscript *manuscript, size_t line) {
    size_t low = 0;
    for (size_t high = manuscript->block_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (manuscript->blocks[middle].line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool kb_alignment_anchor(const kb_alignment *alignment, const kb_manuscript *manuscript, size_t line,
                         kb_str *id) {
    *id = KB_STR("");
    size_t place = first_block_from(manuscript, line);
    if (!alignment->partners || place == manuscript->block_count || manuscript->blocks[place].line != line)
        return true; /* the title is in the front matter */
    const kb_built_block *own = alignment->partners[place];
    if (own) {
        *id = own->id.len > 0 ? own->id : own->heading_id;
        return true;
    }
    /* Themes often print an opening heading their own way, or not at all. */
    if (manuscript->blocks[place].level > 0)
        return place == 0 && manuscript->blocks[place].level == 1;
    while (place > 0 && !alignment->partners[place])
        place--;
    if (alignment->partners[place])
        *id = alignment->partners[place]->heading_id;
    return true;
}
