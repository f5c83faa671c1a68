#include "window/panels/key_rows.h"

#include <string.h>

enum { SECTION_HEIGHT = 32, NARROWEST_NAME = 118 };

typedef struct key_walk {
    property_rows *rows;
    const char *component;
    size_t element;
    rect heading;
    bool has_text, has_image;
} key_walk;

rect cut_section(property_rows *rows) {
    cut_top(&rows->rest, GAP);
    const rect heading = cut_top(&rows->rest, SECTION_HEIGHT - GAP);
    const rect rule = {heading.x - MARGIN, heading.y - 1, heading.width + 2 * MARGIN, 1};
    paint_rect(&rows->app->painter, rule, 0, COLOR_BORDER);
    return heading;
}

static rect cut_property_name(rect *row) {
    return cut_left(row, glm_max(roundf(row->width * 0.42F), NARROWEST_NAME));
}

static void stage_change(property_rows *rows, const hs_property *property, const char *value, bool as_string) {
    hs_text *change = &rows->change;
    text_set(&rows->key, "%s", property->component ? property->component : property->key);
    const bool in_list = property->element_count > 1;
    text_add(change, in_list ? "[" : "");
    for (size_t i = 0; i < property->element; i++)
        text_add(change, "{}, ");
    if (property->component)
        hs_text_printf(change, "{%s%s%s: ", property->group ? property->group : "", property->group ? ": {" : "",
                       property->key);
    // Numbers may be typed without their brackets.
    const bool needs_brackets = !as_string && property->value[0] == '[' && value[0] != '[' && strcmp(value, "all") != 0;
    if (as_string && value[0])
        hs_text_quote(change, value);
    else
        hs_text_printf(change, needs_brackets ? "[%s]" : "%s", value[0] || needs_brackets ? value : "null");
    if (property->component)
        text_add(change, property->group ? "}}" : "}");
    for (size_t i = property->element + 1; i < property->element_count; i++)
        text_add(change, ", {}");
    text_add(change, in_list ? "]" : "");
}

static void draw_choice(property_rows *rows, rect area, uint64_t id, const hs_property *property) {
    ui *u = &rows->app->ui;
    const button look = {.label = property->value,
                         .opens_menu = true,
                         .flat = true,
                         .color = property->is_default ? COLOR_DIM : COLOR_TEXT};
    area = (rect){area.x - 3, area.y, glm_min(ui_button_width(u, &look), area.width), area.height};
    if (ui_button(u, area, &look)) {
        ui_open_menu(u, id, area);
        for (int i = 0; property->choices[i]; i++)
            ui_menu_item(u, i, property->choices[i], NULL, strcmp(property->choices[i], property->value) == 0);
    }
    int chosen;
    if (ui_menu_answer(u, id, &chosen))
        stage_change(rows, property, property->choices[chosen], true);
}

void draw_swatch(ui *u, rect *area, const char *value) {
    const unsigned long bits = strtoul(value + 1, NULL, 16), color = strlen(value) > 7 ? bits : bits << 8 | 255;
    const rect swatch = around((hs_vec2){area->x + GAP + 7, center_of(*area).y}, 14, 14);
    paint_rect(u->painter, swatch, 3,
               (hs_color){(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color});
    paint_frame(u->painter, swatch, 3, 1, COLOR_FAINT);
    cut_left(area, 22);
}

void draw_property_value(property_rows *rows, rect area, const hs_property *property) {
    ui *u = &rows->app->ui;
    const uint64_t id = hash_string(
        hash_string(hash_string(rows->app->session.look.selected.serial + (property->element << 32), property->key),
                    property->group ? property->group : ""),
        property->component ? property->component : "");
    if (property->kind == HS_PROPERTY_SWITCH) {
        const bool on = strcmp(property->value, "true") == 0;
        if (ui_checkbox(u, (rect){area.x, area.y, 28, area.height}, on))
            stage_change(rows, property, on ? "false" : "true", false);
        return;
    }
    if (property->kind == HS_PROPERTY_CHOICE) {
        draw_choice(rows, area, id, property);
        return;
    }
    if (property->kind == HS_PROPERTY_COLOR)
        draw_swatch(u, &area, property->value);
    const char *shown =
        strcmp(property->value, "null") == 0 && property->kind == HS_PROPERTY_YAML ? "" : property->value;
    if (ui_entry(u, id, area, shown, &(entry_look){.hint = "none", .quiet = true, .dim = property->is_default}) ==
            ENTRY_DONE &&
        strcmp(ui_typed(u), shown) != 0)
        stage_change(rows, property, ui_typed(u), property->kind != HS_PROPERTY_YAML);
}

static void start_section(key_walk *walk, const hs_property *property) {
    app *a = walk->rows->app;
    walk->component = property->component;
    walk->element = property->element;
    walk->heading = cut_section(walk->rows);
    text_set(&a->text, "%s", property->component);
    if (property->element_count > 1)
        hs_text_printf(&a->text, " %zu", property->element + 1);
    ui_label(&a->ui, walk->heading, STYLE_BOLD, COLOR_TEXT, ALIGN_LEFT, a->text.chars);
}

static bool is_among(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0)
        keys++;
    return *keys != NULL;
}

// Keys that only matter together with another are left out until that one is set.
static bool is_idle_detail(const key_walk *walk, const hs_property *property) {
    static const char *const of_text[] = {"font_size", "text_color", "text_align", "bold", "wrap", "shrink", NULL};
    static const char *const of_image[] = {"image_mode", "image_region", "image_border", "pixel_size", NULL};
    static const char *const of_imports[] = {"approximate",     "implied",       "offers_size", "size_is_guess",
                                             "resize_collider", "image_missing", NULL};
    if (!property->is_default)
        return false;
    return is_among(property->key, of_imports) || (!walk->has_text && is_among(property->key, of_text)) ||
           (!walk->has_image && is_among(property->key, of_image));
}

static void draw_key_row(void *user, const hs_property *property) {
    key_walk *walk = user;
    app *a = walk->rows->app;
    if (strcmp(property->key, "text") == 0)
        walk->has_text = property->value[0] != '\0';
    if (strcmp(property->key, "image") == 0)
        walk->has_image = property->value[0] != '\0';
    const bool has_own_editor = property->component && strcmp(property->component, "anchors") == 0;
    if (has_own_editor || is_idle_detail(walk, property))
        return;
    if (property->component != walk->component || property->element != walk->element)
        start_section(walk, property);
    if (strcmp(property->key, "enabled") == 0) {
        const rect box = {right_of(walk->heading) - 22, walk->heading.y, 28, walk->heading.height};
        ui_tip(&a->ui, box, "enabled");
        draw_property_value(walk->rows, box, property);
        return;
    }
    rect row = cut_top(&walk->rows->rest, PROPERTY_HEIGHT);
    const char *name = property->group ? text_set(&a->text, "%s.%s", property->group, property->key) : property->key;
    ui_label(&a->ui, cut_property_name(&row), STYLE_TEXT, COLOR_DIM, ALIGN_LEFT, name);
    draw_property_value(walk->rows, inset(row, 0, 1), property);
}

static void draw_component_menu(property_rows *rows, hs_node node) {
    ui *u = &rows->app->ui;
    const hs_world *world = rows->app->session.world;
    const uint64_t id = hash_string(0, "components");
    const rect area = centered_row(cut_top(&rows->rest, CONTROL_HEIGHT + MARGIN), CONTROL_HEIGHT);
    if (ui_button(u, area, &(button){.label = "Add or remove a component", .opens_menu = true})) {
        ui_open_menu(u, id, area);
        for (hs_component component = 0; component < HS_COMPONENT_COUNT; component++)
            ui_menu_item(u, (int)component, hs_component_name(component), NULL, hs_node_has(world, node, component));
    }
    int chosen;
    if (!ui_menu_answer(u, id, &chosen))
        return;
    const hs_component component = (hs_component)chosen;
    text_set(&rows->key, "%s", hs_component_name(component));
    text_set(&rows->change, "%s",
             hs_node_has(world, node, component) ? "null"
             : component == HS_HANDLES           ? "[click]"
                                                 : "{}");
}

void draw_key_rows(property_rows *rows, hs_node node) {
    hs_node_visit_properties(rows->app->session.world, node, draw_key_row, &(key_walk){.rows = rows});
    draw_component_menu(rows, node);
}
