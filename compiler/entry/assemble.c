/* Making an entry of the pieces that the splitter cut out. */
#include "entry/assemble.h"

#include "entry/id.h"
#include "entry/title.h"
#include "markdown/part.h"
#include "source/log_text.h"
#include "split/wording.h"

enum { MAX_CONTEXT = 7, MAX_GREETING_BYTES = 12 }; /* the root and six levels; "Hi everyone", "大家好" */

typedef struct {
    const kb_piece *pieces;
    size_t count;
} piece_range;

static void drop_first(piece_range *range) {
    range->pieces++;
    range->count--;
}

static bool can_be_title(const kb_piece *piece) {
    kb_label_role role = piece->label.role;
    bool labelled = role != KB_LABEL_NONE && role != KB_LABEL_QUESTION && role != KB_LABEL_SYMPTOM;
    return piece->kind == KB_PIECE_PARAGRAPH && !labelled &&
           (piece->label.rest.len > MAX_GREETING_BYTES || kb_wording_is_problem(piece->label.rest));
}

/* Take the first piece as the title. One that had to be shortened also stays in the body. */
static kb_title take_title(const kb_assembly *assembly, piece_range *body) {
    kb_title title = kb_title_parse(assembly->arena, assembly->outline->page, body->pieces->text);
    if (!title.shortened)
        drop_first(body);
    return title;
}

static kb_str error_in(const kb_page *page, piece_range body) {
    if (body.count == 0)
        return KB_STR("");
    return kb_text_error_line(
        kb_str_slice(page->source, body.pieces[0].start, body.pieces[body.count - 1].end));
}

/* The title that the author gave, else the opening line, else the error, else the file's name. */
static kb_title find_title(const kb_assembly *assembly, const kb_cut *cut, piece_range *body) {
    const kb_page *page = assembly->outline->page;
    kb_title title = cut->titled ? take_title(assembly, body)
                                 : kb_title_parse(assembly->arena, page, assembly->front->title);
    if (title.text.len > 0)
        return title;
    if (cut->kind == KB_KIND_ENTRY && body->count > 0 && can_be_title(body->pieces))
        title = take_title(assembly, body);
    if (title.text.len == 0 && cut->kind == KB_KIND_ENTRY)
        title = kb_title_literal(assembly->arena, error_in(page, *body));
    return title.text.len > 0 ? title : kb_title_literal(assembly->arena, assembly->relative_path);
}

static void fill_context(kb_entry *entry, const kb_assembly *assembly, size_t number) {
    kb_str *context = KB_ARENA_NEW(assembly->arena, kb_str, MAX_CONTEXT);
    size_t first = MAX_CONTEXT;
    while (context && number != KB_NOWHERE && first > 0) {
        const kb_topic *topic = &assembly->outline->topics[number];
        kb_str *title = &assembly->topic_titles[number];
        if (!title->ptr)
            *title = kb_title_parse(assembly->arena, assembly->outline->page, topic->title).text;
        kb_str inner = first < MAX_CONTEXT ? context[first] : entry->title;
        if (title->len > 0 && !topic->marked && !kb_str_equal_nocase(*title, inner))
            context[--first] = *title;
        number = number > 0 ? topic->parent : KB_NOWHERE;
    }
    entry->context = context ? context + first : NULL;
    entry->context_count = MAX_CONTEXT - first;
}

/* A lone "Answer" says nothing that the part does not; "Cause" and "Solution" together give it its shape. */
static bool has_redundant_label(piece_range part) {
    if (part.count == 0 || part.pieces->label.role == KB_LABEL_NONE ||
        part.pieces->label.role == KB_LABEL_ASIDE)
        return false;
    for (size_t i = 1; i < part.count && !part.pieces->label.is_letter; i++)
        if (part.pieces[i].label.role == part.pieces->label.role && part.pieces[i].kind == part.pieces->kind)
            return false;
    return true;
}

static kb_part make_part(const kb_assembly *assembly, piece_range part) {
    while (part.count > 0 && part.pieces[part.count - 1].kind == KB_PIECE_RULE)
        part.count--;
    while (part.count > 0 && part.pieces->kind == KB_PIECE_RULE)
        drop_first(&part);
    return kb_part_make(assembly->arena, assembly->outline->page, part.pieces, part.count,
                        has_redundant_label(part));
}

static kb_part make_role(const kb_assembly *assembly, piece_range body, const kb_role *roles, kb_role role) {
    kb_buf chosen = {0};
    for (size_t i = 0; i < body.count; i++) {
        kb_piece *piece = roles[i] == role ? KB_BUF_PUSH(&chosen, kb_piece) : NULL;
        if (piece)
            *piece = body.pieces[i];
    }
    kb_part part =
        make_part(assembly, (piece_range){KB_BUF_ITEMS(&chosen, kb_piece), KB_BUF_COUNT(&chosen, kb_piece)});
    assembly->arena->failed |= chosen.failed;
    kb_buf_free(&chosen);
    return part;
}

static void fill_parts(kb_entry *entry, const kb_assembly *assembly, piece_range body, bool title_in_body) {
    kb_role *roles = KB_ARENA_NEW(assembly->arena, kb_role, body.count);
    if (!roles)
        return;
    size_t skipped = title_in_body && body.count > 0;
    if (entry->kind == KB_KIND_ENTRY)
        kb_roles_assign(roles + skipped, body.pieces + skipped, body.count - skipped, assembly->answer_style);
    for (size_t i = 0; i < body.count && entry->kind == KB_KIND_SECTION; i++)
        roles[i] = KB_ROLE_ANSWER;
    entry->question = make_role(assembly, body, roles, KB_ROLE_QUESTION);
    entry->answer = make_role(assembly, body, roles, KB_ROLE_ANSWER);
    entry->also_seen = make_role(assembly, body, roles, KB_ROLE_ALSO_SEEN);
    entry->answered = entry->answer.block_count > 0 && !kb_wording_is_placeholder(entry->answer.source);
}

static void add_alt_titles(kb_part *also_seen, const kb_assembly *assembly) {
    const kb_front_matter *front = assembly->front;
    kb_block *blocks =
        KB_ARENA_NEW(assembly->arena, kb_block, also_seen->block_count + front->alt_title_count);
    kb_buf source = {0};
    kb_buf_append(&source, also_seen->source);
    for (size_t i = 0; blocks && i < also_seen->block_count; i++)
        blocks[i] = also_seen->blocks[i];
    for (size_t i = 0; blocks && i < front->alt_title_count; i++) {
        kb_part wording =
            kb_title_parse(assembly->arena, assembly->outline->page, front->alt_titles[i]).heading;
        if (wording.block_count == 0)
            continue;
        blocks[also_seen->block_count] = wording.blocks[0];
        blocks[also_seen->block_count++].kind = KB_BLOCK_PARAGRAPH;
        kb_buf_printf(&source, "%s%s", source.len > 0 ? "\n\n" : "", wording.source.ptr);
    }
    also_seen->blocks = blocks;
    also_seen->source = kb_arena_copy(assembly->arena, kb_buf_str(&source));
    assembly->arena->failed |= source.failed;
    kb_buf_free(&source);
}

kb_entry kb_assemble_entry(const kb_assembly *assembly, const kb_cut *cut, bool alone) {
    const kb_front_matter *front = assembly->front;
    const kb_piece *first = &assembly->outline->page->pieces[cut->first];
    piece_range body = {first, cut->end - cut->first};
    bool starts_in_body = cut->titled || (front->title.len == 0 && body.count > 0);
    kb_title title = find_title(assembly, cut, &body);
    kb_entry entry = {
        .id = alone && front->id.len > 0 ? front->id
                                         : kb_id_make(assembly->arena, assembly->relative_path, title.text),
        .title = title.text,
        .kind = cut->kind,
        .line = starts_in_body ? first->line : front->title_line,
        .url = front->url,
        .tags = front->tags,
        .tag_count = front->tag_count,
        .heading = title.heading,
    };
    fill_context(&entry, assembly, cut->topic);
    fill_parts(&entry, assembly, body, title.shortened && cut->titled);
    if (alone && front->alt_title_count > 0)
        add_alt_titles(&entry.also_seen, assembly);
    return entry;
}
