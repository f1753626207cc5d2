/* A page as a tree of topics. */
#include "split/outline.h"

enum { MIN_RESTATED_HEADINGS = 3 }; /* fewer may be categories of one question each */

static bool is_outer_heading(const kb_piece *piece) {
    return piece->kind == KB_PIECE_HEADING && !piece->folded && piece->list_depth == 0 &&
           piece->quote_depth == 0;
}

static bool labels_a_part(const kb_piece *piece) {
    kb_label_role role = piece->label.role;
    if (role == KB_LABEL_NONE || role == KB_LABEL_OPENER)
        return false;
    bool page_title = piece->number == 0 && piece->level == 1 && role != KB_LABEL_QUESTION;
    return !page_title && (piece->label.rest.len == 0 || role == KB_LABEL_ANSWER);
}

/* "Problem:" labels a part where each comes under a title of its own. Where several, each with its answer,
 * share a heading or have none, it is what starts an entry. */
static bool questions_start_entries(const kb_page *page) {
    size_t titled = 0;
    size_t untitled = 0;
    bool has_title = false;
    bool in_question = false;
    for (const kb_piece *piece = page->pieces; piece < page->pieces + page->piece_count; piece++) {
        kb_label_role role = piece->label.role;
        if (role == KB_LABEL_OPENER || (is_outer_heading(piece) && !labels_a_part(piece))) {
            has_title = true;
            in_question = false;
        } else if (role == KB_LABEL_QUESTION && !in_question) {
            *(has_title ? &titled : &untitled) += 1;
            has_title = false;
            in_question = true;
        } else if (role == KB_LABEL_ANSWER) {
            in_question = false;
        }
    }
    return untitled > 0 && untitled >= titled &&
           (untitled + titled > 1 || page->pieces[0].label.rest.len > 0);
}

/* Where every "Q:" stands right below a heading of its own, that heading is the entry's title. */
static bool marks_restate_headings(const kb_page *page) {
    size_t restated = 0;
    for (const kb_piece *piece = page->pieces; piece < page->pieces + page->piece_count; piece++) {
        if (piece->label.role != KB_LABEL_OPENER)
            continue;
        if (piece->kind != KB_PIECE_PARAGRAPH || piece->number == 0 || !is_outer_heading(piece - 1))
            return false;
        restated++;
    }
    return restated >= MIN_RESTATED_HEADINGS;
}

typedef struct {
    kb_outline *outline;
    size_t current; /* the topic whose own text is being read */
    bool questions_start_entries;
    bool marks_restate_headings;
} builder;

static void close_topics(builder *build, unsigned level, size_t piece) {
    kb_topic *topics = build->outline->topics;
    topics[build->current].own_end = piece;
    while (build->current > 0 && topics[build->current].level >= level) {
        kb_topic *topic = &topics[build->current];
        topic->end = piece;
        topic->next = build->outline->topic_count;
        topics[topic->parent].marks_below += topic->marks_below + topic->marked;
        topics[topic->parent].labelled_children += topic->labelled;
        build->current = topic->parent;
    }
}

static void open_topic(builder *build, const kb_piece *piece) {
    close_topics(build, piece->level, piece->number);
    kb_outline *outline = build->outline;
    outline->topics[build->current].child_count++;
    outline->topics[outline->topic_count] = (kb_topic){
        .title = piece->text,
        .level = piece->level,
        .parent = build->current,
        .first = piece->number,
        .body = piece->number + 1,
        .marked = piece->label.role == KB_LABEL_OPENER || piece->label.role == KB_LABEL_QUESTION,
    };
    build->current = outline->topic_count++;
}

static bool is_mark(const builder *build, const kb_piece *piece) {
    const kb_topic *topic = &build->outline->topics[build->current];
    kb_label_role role = piece->label.role;
    if (role == KB_LABEL_QUESTION)
        return build->questions_start_entries && !topic->marked && piece->list_depth <= 1;
    /* Under "## Answer" or "## Q1", a "Q:" is part of what is said there. */
    return role == KB_LABEL_OPENER && !topic->marked && !(topic->has_part_heading && topic->own_marks == 0);
}

static void note_label(builder *build, const kb_piece *piece) {
    kb_topic *topics = build->outline->topics;
    kb_topic *topic = &topics[build->current];
    kb_label_role role = piece->label.role;
    bool heading = is_outer_heading(piece);
    bool telling =
        role == KB_LABEL_ANSWER || role == KB_LABEL_SYMPTOM || (role == KB_LABEL_QUESTION && heading);
    if (!telling || topic->own_marks > 0)
        return;
    /* In "## Background, ## Solution" both are parts of the topic above. */
    while (heading && topic != topics && topic->level >= piece->level && !topic->labelled)
        topic = &topics[topic->parent];
    topic->labelled = true;
    topic->has_part_heading |= heading;
}

static void read_piece(builder *build, const kb_piece *piece) {
    kb_topic *topic = &build->outline->topics[build->current];
    if (is_outer_heading(piece) && !labels_a_part(piece)) {
        open_topic(build, piece);
    } else if (build->marks_restate_headings && piece->label.role == KB_LABEL_OPENER) {
        topic->labelled = true;
    } else if (is_mark(build, piece)) {
        build->outline->is_mark[piece->number] = true;
        topic->own_marks++;
        topic->marks_below++;
    } else {
        note_label(build, piece);
    }
}

bool kb_outline_make(kb_outline *outline, kb_arena *arena, const kb_page *page, kb_str title) {
    size_t headings = 0;
    for (size_t i = 0; i < page->piece_count; i++)
        headings += page->pieces[i].kind == KB_PIECE_HEADING;
    *outline = (kb_outline){page, KB_ARENA_NEW(arena, kb_topic, headings + 1), 1,
                            KB_ARENA_NEW(arena, bool, page->piece_count)};
    if (arena->failed)
        return false;
    kb_topic *root = outline->topics;
    *root = (kb_topic){.title = title, .end = page->piece_count, .is_page = true};
    builder build = {outline, 0, page->piece_count > 0 && questions_start_entries(page),
                     page->piece_count > 0 && marks_restate_headings(page)};
    for (size_t i = 0; i < page->piece_count; i++)
        read_piece(&build, &page->pieces[i]);
    close_topics(&build, 1, page->piece_count);
    root->next = outline->topic_count;
    if (root->child_count == 1)
        root[1].is_page = root[1].level == 1 || title.len == 0;
    return true;
}
