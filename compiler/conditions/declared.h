/* The conditions that one piece of YAML declares, checked and put on entries. */
#ifndef KB_CONDITIONS_DECLARED_H
#define KB_CONDITIONS_DECLARED_H

#include "source/yaml_values.h"

typedef struct {
    const kb_str *items;
    size_t count;
} kb_texts;

typedef struct {
    kb_texts required;
    kb_texts excluded;
    kb_texts applies_to;
    kb_str superseded_by;
    size_t superseded_by_line;
    kb_str updated;
    kb_str owner;
} kb_declared;

/* Other keys are passed over. A malformed condition is left out, with a warning in `problems`. */
kb_declared kb_declared_read(kb_arena *arena, kb_yaml_values values, kb_buf *problems);

/* Phrases join those that the entry has; anything else that is declared replaces the entry's. */
void kb_declared_apply(const kb_declared *declared, kb_entry *entry, kb_arena *arena);

#endif
