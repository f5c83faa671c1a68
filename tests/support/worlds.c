#include "support/worlds.h"

static hs_world *create(hs_document *document, hs_world_def def) {
    hs_world *world = NULL;
    hs_error error = {0};
    def.document = document;
    const hs_status status = hs_world_create(&def, &world, &error);
    hs_document_release(document);
    if (status != HS_OK)
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    return world;
}

hs_world *world_from_def(const char *name, const char *bytes, size_t size, hs_world_def def) {
    hs_load_options options = hs_load_options_defaults();
    options.allocator = def.allocator;
    options.logger = def.logger;
    hs_document *document = NULL;
    hs_error error = {0};
    if (hs_document_parse(name, bytes, size, &options, &document, &error) != HS_OK)
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    return create(document, def);
}

hs_world *world_from_scene(const char *yaml) {
    return world_from_def("test.yaml", yaml, strlen(yaml), hs_world_def_defaults());
}

hs_world *world_from_nodes(const char *nodes) {
    return world_from_scene(format("hitscope: 1\nnodes: [%s]\n", nodes));
}

hs_world *world_from_ui(const char *children) {
    return world_from_nodes(format("{name: UI, canvas: {}, graphic_raycaster: {}, children: [%s]}", children));
}

hs_world *world_from_file(const char *path) {
    hs_document *document = NULL;
    hs_error error = {0};
    if (hs_document_load(path, NULL, &document, &error) != HS_OK)
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
    return create(document, hs_world_def_defaults());
}

const char *refusal(const char *name, const char *bytes) {
    hs_document *document = NULL;
    hs_error error = {0};
    hs_status status = hs_document_parse(name, bytes, strlen(bytes), NULL, &document, &error);
    if (status == HS_OK) {
        hs_world_def def = hs_world_def_defaults();
        def.document = document;
        hs_world *world = NULL;
        status = hs_world_create(&def, &world, &error);
        hs_world_destroy(world);
        hs_document_release(document);
    }
    if (status == HS_OK)
        fail_msg("This was accepted: %.400s", bytes);
    assert_status(error.status, status);
    assert_string_equal(error.file, name);
    return format("%d:%d: %s", error.line, error.column, error.message);
}

hs_node find(hs_world *world, const char *reference) {
    hs_node node = {0};
    if (hs_world_find(world, reference, &node) != HS_OK)
        fail_msg("%s", hs_world_error(world)->message);
    return node;
}

const char *path_of(const hs_world *world, hs_node node) {
    hs_text text = {0};
    hs_node_path(world, node, &text);
    return keep_text(&text);
}

hs_placement placement_of(hs_world *world, const char *reference) {
    hs_placement placement;
    assert_ok(hs_world_settle(world));
    assert_ok(hs_node_placement(world, find(world, reference), &placement));
    return placement;
}

static double to_hundredths(float value) {
    return round(value * 100.0) / 100 + 0.0; // the sum turns -0 into 0
}

const char *screen_box(hs_world *world, const char *reference) {
    const hs_box box = placement_of(world, reference).screen;
    return format("%g %g %g %g", to_hundredths(box.left), to_hundredths(box.bottom), to_hundredths(box.right),
                  to_hundredths(box.top));
}

const char *hits_at(hs_world *world, float x, float y) {
    hs_hit_list hits = {0};
    hs_text text = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){x, y}, &hits));
    for (size_t i = 0; i < hits.count; i++) {
        hs_text_printf(&text, "%s", hs_node_name(world, hits.items[i].node));
        if (i + 1 < hits.count)
            hs_text_printf(&text, " %s ", hs_rule_name(hits.items[i].decided_by));
    }
    hs_hit_list_free(&hits);
    return keep_text(&text);
}

void set(hs_world *world, const char *reference, const char *yaml) {
    if (hs_node_set(world, find(world, reference), yaml) != HS_OK)
        fail_msg("%s", hs_world_error(world)->message);
}

static const char *last_name(const hs_world *world, hs_node node) {
    const char *path = path_of(world, node);
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static hs_status note_events(void *user, hs_world *world) {
    hs_text *text = user;
    const hs_trigger_events triggers = hs_world_trigger_events(world);
    for (size_t i = 0; i < triggers.count; i++) {
        const hs_trigger_event *event = &triggers.items[i];
        if (event->kind == HS_TRIGGER_STAY)
            continue;
        hs_text_printf(text, "%s%s %s %s", text->length ? ", " : "", hs_trigger_event_name(event->kind),
                       last_name(world, event->trigger), last_name(world, event->other));
        if (event->kind == HS_TRIGGER_EXIT)
            hs_text_printf(text, " %s", hs_exit_reason_name(event->reason));
    }
    const hs_pointer_events pointer = hs_world_pointer_events(world);
    for (size_t i = 0; i < pointer.count; i++)
        hs_text_printf(text, "%s%s %s", text->length ? ", " : "", hs_pointer_event_name(pointer.items[i].kind),
                       last_name(world, pointer.items[i].node));
    const hs_mouse_events mouse = hs_world_mouse_events(world);
    for (size_t i = 0; i < mouse.count; i++)
        hs_text_printf(text, "%s%s %s", text->length ? ", " : "", hs_mouse_message_method(mouse.items[i].message),
                       last_name(world, mouse.items[i].node));
    return HS_OK;
}

const char *play(hs_world *world, const char *script) {
    hs_script *parsed = NULL;
    hs_error error = {0};
    if (hs_script_parse("script.yaml", script, strlen(script), NULL, &parsed, &error) != HS_OK)
        fail_msg("%d:%d: %s", error.line, error.column, error.message);
    hs_text text = {0};
    const hs_status status = hs_script_run(parsed, world, &(hs_script_listener){.frame = note_events, .user = &text});
    hs_script_destroy(parsed);
    if (status != HS_OK)
        fail_msg("%s", hs_world_error(world)->message);
    return keep_text(&text);
}
