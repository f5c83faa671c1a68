// Writing and saving scene files.
#include "core/error.h"
#include "core/file.h"
#include "scene/document.h"
#include "scene/write.h"

enum { INDENT = 4, DEEPEST_INDENT = HS_MAX_NESTING * INDENT };

static void write_node(hs_writer *writer, uint32_t slot, char *margin) {
    const hs_record *record = graph_record(writer->graph, slot);
    const size_t width = (size_t)graph_entry(writer->graph, slot)->level * INDENT;
    margin[width] = '\0';
    writer->slot = slot;
    hs_text_printf(writer->out, "%s- name: ", margin + 2);
    hs_write_scalar(writer->out, record->def.name);
    hs_text_add(writer->out, "\n");
    hs_write_lines(writer, &hs_node_table, (const char *)&record->def, margin, "\n");
    for (hs_components left = record->present; left;) {
        const hs_component component = take_component(&left);
        const hs_part part = {record_part(record, component), record_count(record, component)};
        hs_text_printf(writer->out, "%s%s:", margin, hs_component_name(component));
        const size_t line_start = writer->out->length;
        if (component == HS_ANCHORS) { // too long for one line
            memcpy(margin + width, "  ", 3);
            hs_text_add(writer->out, "\n");
            hs_write_lines(writer, hs_tables[component], part.items, margin, "\n");
            margin[width + 2] = ' ';
            margin[width] = '\0';
            if (writer->out->length > line_start + 1)
                continue;
            hs_text_cut(writer->out, line_start);
        }
        hs_text_add(writer->out, " ");
        hs_write_component(writer, component, part);
        hs_text_add(writer->out, "\n");
    }
    if (graph_entry(writer->graph, slot)->first_child)
        hs_text_printf(writer->out, "%schildren:\n", margin);
    margin[width] = ' ';
}

hs_status hs_document_write(const hs_document *document, const char *path, hs_text *out) {
    const hs_graph *graph = &document->graph;
    hs_writer writer = {out, graph, 0, path, false};
    hs_text_adopt(out, &graph->allocator);
    hs_text_printf(out, "hitscope: %d\n", HS_FORMAT_VERSION);
    hs_write_lines(&writer, &hs_settings_table, (const char *)&graph->settings, "", "\n");
    for (uint32_t i = 0; graph->sorting_layers.count > 1 && i < graph->sorting_layers.count; i++) {
        hs_text_add(out, i == 0 ? "sorting_layers: [" : ", ");
        hs_write_scalar(out, graph->sorting_layers.items[i]);
        hs_text_add(out, i + 1 == graph->sorting_layers.count ? "]\n" : "");
    }
    hs_text_add(out, graph->node_count ? "nodes:\n" : "nodes: []\n");
    char margin[DEEPEST_INDENT + INDENT];
    memset(margin, ' ', sizeof margin);
    HS_EACH_NODE (slot, graph, 0) {
        write_node(&writer, slot, margin);
        if (out->length > HS_MAX_FILE_BYTES)
            return HS_ERROR_LIMIT;
    }
    return hs_text_status(out);
}

// Errs towards yes: a needless copy costs little.
static bool has_comments(const hs_text *old) {
    for (size_t at = 0; at < old->length; at++)
        if (old->chars[at] == '#' && (at == 0 || (old->chars[at - 1] != '"' && old->chars[at - 1] != '\'')))
            return true;
    return false;
}

static bool is_unity_text(const hs_text *old) {
    return strncmp(hs_text_chars(old), "%YAML", 5) == 0 && strstr(old->chars, "tag:unity3d.com");
}

static hs_status refuse_unity(const char *path, hs_error *error) {
    return HS_FAIL(error, HS_ERROR_INVALID, (hs_source){.file = path},
                   "Unity files are only ever read; save under a name that ends in .yaml");
}

static hs_status protect_old_file(const char *path, hs_text *old, hs_text *backup, hs_error *error) {
    if (!hs_path_is_file(path))
        return HS_OK;
    HS_TRY(hs_read_file(path, old, error));
    if (is_unity_text(old))
        return refuse_unity(path, error);
    if (!has_comments(old))
        return HS_OK;
    hs_text_printf(backup, "%s.bak", path);
    for (int number = 2; !backup->failed && hs_path_exists(backup->chars); number++) {
        hs_text_clear(backup);
        hs_text_printf(backup, "%s.%d.bak", path, number);
    }
    HS_TRY(hs_text_status(backup));
    return hs_write_file(backup->chars, old->chars, old->length, error);
}

hs_status hs_document_save(const hs_document *document, const char *path, hs_text *backup, hs_error *error) {
    if (hs_is_unity_path(path))
        return refuse_unity(path, error);
    hs_text text = {.allocator = document->graph.allocator}, old = text, copy = text;
    hs_status status = hs_document_write(document, path, &text);
    if (status == HS_ERROR_LIMIT)
        hs_refuse_large_file(path, error);
    if (status == HS_OK)
        status = protect_old_file(path, &old, &copy, error);
    if (status == HS_OK)
        status = hs_write_file(path, text.chars, text.length, error);
    if (status == HS_OK && backup) {
        hs_text_adopt(backup, &document->graph.allocator);
        hs_text_add(backup, hs_text_chars(&copy));
    }
    hs_text_free(&text);
    hs_text_free(&old);
    hs_text_free(&copy);
    return hs_error_finish(error, status);
}
