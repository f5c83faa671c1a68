#include "support/unity_text.h"

#include <inttypes.h>

const char *join_all(const char *const *parts) {
    hs_text text = {0};
    for (; *parts; parts++)
        hs_text_append(&text, *parts, strlen(*parts));
    return keep_text(&text);
}

static const char *indented(const char *fields) {
    hs_text text = {0};
    for (const char *at = fields; *at; at += *at == '|') {
        const int length = (int)strcspn(at, "|");
        if (length > 0)
            hs_text_printf(&text, "  %.*s\n", length, at);
        at += length;
    }
    return keep_text(&text);
}

const char *document(int class, int id, const char *fields) {
    return format("--- !u!%d &%d\nObject:\n%s", class, id, indented(fields));
}

const char *component(int class, int id, const char *fields) {
    return document(class, id, format("m_GameObject: {fileID: %d}|%s", id / 10 * 10, fields));
}

static const char *with_transform(int class, int id, const char *name, int parent, const char *fields) {
    return JOIN(document(1, id, format("m_Name: %s", name)),
                component(class, id + 1, format("m_Father: {fileID: %d}|%s", parent ? parent + 1 : 0, fields)));
}

const char *ui_object(int id, const char *name, int parent, const char *fields) {
    return with_transform(224, id, name, parent, fields);
}

const char *object(int id, const char *name, int parent, const char *fields) {
    return with_transform(4, id, name, parent, fields);
}

const char *script(int id, const char *script_guid, const char *fields) {
    return component(114, id, format("m_Script: {fileID: 11500000, guid: %s, type: 3}|%s", script_guid, fields));
}

const char *overlay(void) {
    return JOIN(ui_object(10, "Canvas", 0, "m_LocalScale: {x: 0, y: 0, z: 0}|m_SizeDelta: {x: 0, y: 0}"),
                component(223, 12, "m_RenderMode: 0"), script(13, RAYCASTER, ""));
}

const char *event_system(int id, const char *fields, const char *module_fields) {
    return JOIN(object(id, "Events", 0, ""), script(id + 2, EVENT_SYSTEM, fields),
                script(id + 3, STANDALONE, module_fields));
}

const char *button(int id, const char *name, int parent, const char *fields) {
    return JOIN(ui_object(id, name, parent, fields), script(id + 2, IMAGE, ""), script(id + 3, BUTTON, ""));
}

const char *guid(int asset) {
    return format("%032d", asset);
}

const char *instance(int id, int asset, int parent, const char *changes, const char *lists) {
    return document(1001, id,
                    format("m_Modification:|  m_TransformParent: {fileID: %d}|  m_Modifications:|%s|  %s|"
                           "m_SourcePrefab: {fileID: 100100000, guid: %s, type: 3}",
                           parent ? parent + 1 : 0, changes, lists, guid(asset)));
}

static const char *modification(int64_t target, const char *path, const char *value, int id) {
    return format("  - target: {fileID: %" PRId64 ", guid: %s, type: 3}|    propertyPath: %s|    value: %s|"
                  "    objectReference: {fileID: %d}|",
                  target, guid(0), path, value, id);
}

const char *change(int64_t target, const char *path, const char *value) {
    return modification(target, path, value, 0);
}

const char *change_reference(int64_t target, const char *path, int id) {
    return modification(target, path, "", id);
}

const char *stripped(int class, int id, int instance_id, int64_t original) {
    return format("--- !u!%d &%d stripped\nObject:\n  m_CorrespondingSourceObject: {fileID: %" PRId64
                  ", guid: %s, type: 3}\n  m_PrefabInstance: {fileID: %d}\n",
                  class, id, original, guid(0), instance_id);
}

const char *write_asset(const char *name, int asset, const char *text) {
    write_scratch(format("%s.meta", name), format("fileFormatVersion: 2\nguid: %s\n", guid(asset)));
    return write_scratch(name, text);
}

hs_world *open_unity(const char *name, const char *text) {
    return world_from_file(write_scratch(name, text));
}

const char *load_refusal(const char *path) {
    hs_document *loaded = NULL;
    hs_error error = {0};
    if (hs_document_load(path, NULL, &loaded, &error) == HS_OK) {
        hs_document_release(loaded);
        fail_msg("%s was accepted", path);
    }
    const char *slash = strrchr(error.file, '/');
    return format("%s:%d: %s", slash ? slash + 1 : error.file, error.line, error.message);
}

static void write_siblings(const hs_world *world, hs_node first, hs_text *out) {
    for (hs_node node = first; !hs_node_is_null(node); node = hs_node_next_sibling(world, node)) {
        hs_text_printf(out, "%s%s", hs_node_equal(node, first) ? "" : " ", hs_node_name(world, node));
        if (hs_node_is_null(hs_node_first_child(world, node)))
            continue;
        hs_text_printf(out, "(");
        write_siblings(world, hs_node_first_child(world, node), out);
        hs_text_printf(out, ")");
    }
}

const char *tree_of(const hs_world *world) {
    hs_text text = {0};
    write_siblings(world, hs_world_first_node(world), &text);
    return keep_text(&text);
}

const char *doubt_about(hs_world *world, const char *reference) {
    const char *doubt = hs_node_approximation(world, find(world, reference));
    return doubt ? doubt : "";
}
