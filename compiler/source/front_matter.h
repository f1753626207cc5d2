/* The YAML between two `---` lines, or the TOML between two `+++`, that may open a file. */
#ifndef KB_SOURCE_FRONT_MATTER_H
#define KB_SOURCE_FRONT_MATTER_H

#include "source/yaml_values.h"

typedef struct {
    kb_str id;
    kb_str title;
    kb_str url;
    kb_str slug;
    kb_str split;
    size_t split_line;
    const kb_str *tags;
    size_t tag_count;
    const kb_str *alt_titles;
    size_t alt_title_count;
    bool draft;
    kb_yaml_values values; /* of all its keys */
    size_t title_line;     /* 1 if there is no title */
    kb_str body;           /* the text after it */
    size_t body_line;
} kb_front_matter;

/* Its values live in `arena`. Broken YAML adds a warning to `problems`, and what came before it counts. */
kb_front_matter kb_front_matter_read(kb_arena *arena, kb_str text, kb_buf *problems);

#endif
