// Writing fields and components as YAML, by their tables.
#ifndef HS_SCENE_WRITE_H
#define HS_SCENE_WRITE_H

#include "scene/graph.h"

typedef struct hs_writer {
    hs_text *out;
    const hs_graph *graph;
    uint32_t slot;           // the node that is being written
    const char *destination; // the file that image paths are made relative to; null leaves them alone
    bool with_defaults;      // so that setting what was written undoes any change
} hs_writer;

void hs_write_field(const hs_writer *writer, const hs_field *field, const char *item, const char *defaults);
// A map, or a list of them, on one line.
void hs_write_component(const hs_writer *writer, hs_component component, hs_part part);
// Each field but the name that differs from its default, as `key: value` between `before` and `after`.
void hs_write_lines(const hs_writer *writer, const hs_table *table, const char *item, const char *before,
                    const char *after);
void hs_write_color(hs_text *out, hs_color color);

#endif
