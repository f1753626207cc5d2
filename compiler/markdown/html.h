/* Telling HTML tags from text that only looks like one, such as <module>. */
#ifndef KB_MARKDOWN_HTML_H
#define KB_MARKDOWN_HTML_H

#include "base/str.h"

typedef enum {
    KB_TAG_SILENT, /* leaves nothing but its content */
    KB_TAG_BREAK,
    KB_TAG_CELL,
    KB_TAG_STYLE
} kb_tag_effect;

typedef struct {
    kb_str text; /* from < to > */
    kb_tag_effect effect;
    unsigned style; /* for KB_TAG_STYLE */
    bool closing;
} kb_tag;

/* Read the tag or comment that `text` starts with. */
bool kb_html_tag(kb_str text, kb_tag *tag);
/* The quoted value of `name="…"`, or empty text. */
kb_str kb_html_attribute(kb_str tag, kb_str name);
/* Nothing but tags that show nothing, such as an anchor. */
bool kb_html_is_invisible(kb_str text);

#endif
