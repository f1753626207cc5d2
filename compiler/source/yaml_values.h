/* A YAML mapping as a flat list of its scalars. */
#ifndef KB_SOURCE_YAML_VALUES_H
#define KB_SOURCE_YAML_VALUES_H

#include "base/arena.h"

typedef enum {
    KB_YAML_ITEM,      /* the key's value, or an item of its list */
    KB_YAML_INNER_KEY, /* a key of a mapping below it */
    KB_YAML_NESTED     /* any other scalar further down */
} kb_yaml_place;

typedef struct {
    kb_str key; /* at the top level */
    kb_str text;
    kb_yaml_place place;
    bool is_null;
    size_t line;
} kb_yaml_value;

typedef struct {
    const kb_yaml_value *items;
    size_t count;
} kb_yaml_values;

/* They live in `arena`. Broken YAML adds a warning about `what` to `problems`; what came before it counts. */
kb_yaml_values kb_yaml_values_read(kb_arena *arena, kb_str yaml, size_t first_line, const char *what,
                                   kb_buf *problems);

/* A copy as one line of valid text: YAML escapes can spell a NUL or a newline. */
kb_str kb_yaml_line(kb_arena *arena, kb_str text);

#endif
