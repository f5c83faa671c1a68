#include "fuzz/exercise.h"

#include <stdio.h>
#include <stdlib.h>

enum { BUDGET = 4 << 20, MOST_NODES_TO_AUDIT = 60 };

static size_t spent;

static void *resize(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    if (new_size > old_size && new_size - old_size > BUDGET - spent)
        return NULL;
    spent += new_size - old_size;
    if (new_size > 0)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

hs_load_options frugal_options(void) {
    hs_load_options options = hs_load_options_defaults();
    options.allocator.resize = resize;
    return options;
}

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "This does not hold: %s\n", what);
        abort();
    }
}

hs_world *try_to_load(const char *name, const uint8_t *data, size_t size) {
    const hs_load_options options = frugal_options();
    hs_world_def def = hs_world_def_defaults();
    hs_document *document = NULL;
    hs_world *world = NULL;
    hs_error error = {0};
    if (hs_document_parse(name, (const char *)data, size, &options, &document, &error) == HS_OK) {
        def.document = document;
        def.start = true;
        hs_world_create(&def, &world, &error);
        hs_document_release(document);
    }
    require(world || error.message[0], "a refusal has a message");
    return world;
}

static void pick_and_explain(hs_world *world, hs_vec2 point) {
    hs_hit_list hits = {0};
    hs_miss_list misses = {0};
    hs_text text = {0};
    hs_node node = hs_world_first_node(world);
    if (hs_world_pick(world, point, &hits) == HS_OK && hs_world_list_misses(world, point, &hits, &misses) == HS_OK) {
        hs_world_drawn_on_top(world, &hits);
        for (int i = 0; i < 30 && !hs_node_is_null(node); i++, node = hs_node_next(world, node)) {
            hs_explanation why;
            if (hs_world_explain(world, point, &hits, node, &why) == HS_OK)
                hs_explanation_describe(world, &why, &text);
        }
    }
    hs_text_free(&text);
    hs_miss_list_free(&misses);
    hs_hit_list_free(&hits);
}

static void audit(hs_world *world) {
    const hs_audit_def rules = hs_audit_def_defaults();
    hs_finding_list findings = {0};
    hs_text text = {0};
    if (hs_world_audit(world, &rules, hs_screen_preset(6), &findings) == HS_OK)
        for (size_t i = 0; i < findings.count; i++)
            hs_finding_describe(world, &findings.items[i], &text, &text);
    hs_text_free(&text);
    hs_finding_list_free(&findings);
}

static void work_controls(hs_world *world) {
    const hs_states_def def = hs_states_def_defaults();
    hs_state_list states = {0};
    hs_pointer_scroll(world, (hs_vec2){0, -3});
    hs_pointer_press(world, HS_BUTTON_LEFT);
    for (int i = 0; i < 4; i++) {
        hs_pointer_move(world, (hs_vec2){166, 500 + 20 * (float)i});
        hs_world_tick(world);
    }
    hs_pointer_release(world, HS_BUTTON_LEFT);
    hs_world_tick(world);
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node))
        if (hs_node_has_live(world, node, HS_HANDLES) && hs_world_node_count(world) <= MOST_NODES_TO_AUDIT)
            hs_world_click(world, node);
    hs_world_find_states(world, &def, &states);
    hs_state_list_free(&states);
}

static void write_and_read_back(const hs_world *world) {
    hs_text text = {0};
    hs_document *copy = NULL;
    hs_error error = {0};
    if (hs_document_write(hs_world_document(world), NULL, &text) == HS_OK &&
        hs_document_parse("copy.yaml", text.chars, text.length, NULL, &copy, &error) != HS_OK) {
        fprintf(stderr, "%s\n%d:%d: %s\n", text.chars, error.line, error.column, error.message);
        require(false, "what is written can be read");
    }
    hs_document_release(copy);
    hs_text_free(&text);
}

void exercise(hs_world *world) {
    if (!world)
        return;
    hs_draw_list list = {0};
    hs_pointer_move(world, (hs_vec2){640, 360});
    hs_pointer_press(world, HS_BUTTON_LEFT);
    hs_world_tick(world);
    hs_pointer_release(world, HS_BUTTON_LEFT);
    for (int i = 0; i < 4; i++)
        hs_world_tick(world);
    pick_and_explain(world, (hs_vec2){640, 360});
    hs_world_resize(world, 333, 999);
    pick_and_explain(world, (hs_vec2){10, 10});
    hs_world_draw(world, &list);
    hs_draw_list_free(&list);
    if (hs_world_node_count(world) <= MOST_NODES_TO_AUDIT) {
        audit(world);
        work_controls(world);
    }
    write_and_read_back(world);
    hs_world_destroy(world);
}
