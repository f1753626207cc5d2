/* A page as a tree of topics, with the evidence that the splitter weighs. A topic is a heading and all below
 * it. Headings that only label a part ("Solution") make no topic. */
#ifndef KB_SPLIT_OUTLINE_H
#define KB_SPLIT_OUTLINE_H

#include "markdown/page.h"

typedef struct {
    kb_str title;
    unsigned level;
    size_t parent;
    size_t next; /* the first topic that is not below it */
    size_t child_count;

    size_t first;   /* pieces: its heading, */
    size_t body;    /* the first after the heading, */
    size_t own_end; /* the first child's heading, */
    size_t end;     /* and the first that is not below it */

    bool is_page;          /* the root, or the one heading above all others */
    bool marked;           /* "## Q3: …" */
    bool labelled;         /* has a part such as "Symptom" or "Solution" */
    bool has_part_heading; /* … and a heading says so */
    size_t labelled_children;
    size_t own_marks;   /* marked questions in its own text */
    size_t marks_below; /* those, and all marked questions under its children */
} kb_topic;

typedef struct {
    const kb_page *page;
    kb_topic *topics; /* in the page's order; the first is the root, which has no heading */
    size_t topic_count;
    bool *is_mark; /* for each piece: a marked question */
} kb_outline;

/* `title` is the root's. False if memory runs out. */
bool kb_outline_make(kb_outline *outline, kb_arena *arena, const kb_page *page, kb_str title);

#endif
