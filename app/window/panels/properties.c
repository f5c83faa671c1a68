#include "window/panels/properties.h"

#include "window/commands.h"
#include "window/panels/anchor_editor.h"
#include "window/panels/explanation.h"

struct properties_view {
    scroller scroll;
    float height; // of its contents, as last drawn
};

enum { PROPERTY_HEIGHT = 24, SECTION_HEIGHT = 32 };

typedef struct property_list {
    app *app;
    rect rest;
    const char *component;
    size_t element;
    rect heading;
    bool has_text, has_image;
    // An edit changes the node, so it waits until the walk over it is done.
    hs_text key, change;
} property_list;

static void stage_change(property_list *list, const hs_property *property, const char *value, bool as_string) {
    hs_text *change = &list->change;
    text_set(&list->key, "%s", property->component ? property->component : property->key);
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

static void draw_choice(property_list *list, rect area, uint64_t id, const hs_property *property) {
    ui *u = &list->app->ui;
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
        stage_change(list, property, property->choices[chosen], true);
}

static void draw_swatch(ui *u, rect *area, const char *value) {
    const unsigned long bits = strtoul(value + 1, NULL, 16), color = strlen(value) > 7 ? bits : bits << 8 | 255;
    const rect swatch = around((hs_vec2){area->x + GAP + 7, center_of(*area).y}, 14, 14);
    paint_rect(u->painter, swatch, 3,
               (hs_color){(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color});
    paint_frame(u->painter, swatch, 3, 1, COLOR_FAINT);
    cut_left(area, 22);
}

static void draw_value(property_list *list, rect area, const hs_property *property) {
    ui *u = &list->app->ui;
    const uint64_t id = hash_string(
        hash_string(hash_string(list->app->session.look.selected.serial + (property->element << 32), property->key),
                    property->group ? property->group : ""),
        property->component ? property->component : "");
    if (property->kind == HS_PROPERTY_SWITCH) {
        const bool on = strcmp(property->value, "true") == 0;
        if (ui_checkbox(u, (rect){area.x, area.y, 28, area.height}, on))
            stage_change(list, property, on ? "false" : "true", false);
        return;
    }
    if (property->kind == HS_PROPERTY_CHOICE) {
        draw_choice(list, area, id, property);
        return;
    }
    if (property->kind == HS_PROPERTY_COLOR)
        draw_swatch(u, &area, property->value);
    const char *shown =
        strcmp(property->value, "null") == 0 && property->kind == HS_PROPERTY_YAML ? "" : property->value;
    if (ui_entry(u, id, area, shown, &(entry_look){.hint = "none", .quiet = true, .dim = property->is_default}) ==
            ENTRY_DONE &&
        strcmp(ui_typed(u), shown) != 0)
        stage_change(list, property, ui_typed(u), property->kind != HS_PROPERTY_YAML);
}

static void draw_section(property_list *list, const hs_property *property) {
    app *a = list->app;
    cut_top(&list->rest, GAP);
    const rect heading = cut_top(&list->rest, SECTION_HEIGHT - GAP);
    paint_rect(&a->painter, (rect){heading.x - MARGIN, heading.y - 1, heading.width + 2 * MARGIN, 1}, 0, COLOR_BORDER);
    ui_label(&a->ui, heading, STYLE_BOLD, COLOR_TEXT, ALIGN_LEFT,
             property->element_count > 1 ? text_set(&a->text, "%s %zu", property->component, property->element + 1)
                                         : property->component);
    list->component = property->component;
    list->element = property->element;
    list->heading = heading;
}

// Keys that only matter together with another are left out until that one is set.
static bool is_idle_detail(property_list *list, const hs_property *property) {
    static const char *const of_text[] = {"font_size", "text_color", "text_align", "bold", "wrap", "shrink"};
    static const char *const of_image[] = {"image_mode", "image_region", "image_border", "pixel_size"};
    static const char *const of_imports[] = {"approximate",   "implied",         "offers_size",
                                             "size_is_guess", "resize_collider", "image_missing"};
    if (strcmp(property->key, "text") == 0 || strcmp(property->key, "image") == 0)
        *(property->key[0] == 't' ? &list->has_text : &list->has_image) = property->value[0] != '\0';
    for (size_t i = 0; property->is_default && i < COUNT(of_text); i++)
        if ((!list->has_text && strcmp(property->key, of_text[i]) == 0) ||
            (!list->has_image && i < COUNT(of_image) && strcmp(property->key, of_image[i]) == 0) ||
            (i < COUNT(of_imports) && strcmp(property->key, of_imports[i]) == 0))
            return true;
    return false;
}

static void draw_property(void *user, const hs_property *property) {
    property_list *list = user;
    app *a = list->app;
    if ((property->component && strcmp(property->component, "anchors") == 0) || is_idle_detail(list, property))
        return; // the anchors have an editor of their own
    if (property->component != list->component || property->element != list->element)
        draw_section(list, property);
    if (strcmp(property->key, "enabled") == 0) {
        const rect box = {right_of(list->heading) - 22, list->heading.y, 28, list->heading.height};
        ui_tip(&a->ui, box, "enabled");
        draw_value(list, box, property);
        return;
    }
    rect row = cut_top(&list->rest, PROPERTY_HEIGHT);
    const rect name = cut_left(&row, glm_max(roundf(row.width * 0.42F), 118));
    ui_label(&a->ui, name, STYLE_TEXT, COLOR_DIM, ALIGN_LEFT,
             text_set(&a->text, "%s%s%s", property->group ? property->group : "", property->group ? "." : "",
                      property->key));
    draw_value(list, inset(row, 0, 1), property);
}

static void draw_heading(app *a, rect *rest) {
    ui *u = &a->ui;
    const hs_world *world = a->session.world;
    const hs_node node = a->session.look.selected;
    rect row = cut_top(rest, ROW_HEIGHT);
    if (ui_button_right(u, &row,
                        &(button){.icon = ICON_COPY, .tip = "Copy the path (Ctrl C)", .flat = true, .small = true}))
        copy_path(a);
    ui_path(u, row, STYLE_BOLD, COLOR_TEXT, hs_node_path(world, node, &a->text));
    const hs_source source = hs_node_source(world, node);
    hs_placement place;
    row = cut_top(rest, LINE_HEIGHT);
    if (hs_node_placement(world, node, &place) == HS_OK)
        cut_right(&row, GAP + ui_label(u, row, STYLE_SMALL, COLOR_DIM, ALIGN_RIGHT,
                                       text_set(&a->text, "%s × %s", rounded(place.size.x, 1).chars,
                                                rounded(place.size.y, 1).chars)));
    if (source.file)
        ui_label(u, row, STYLE_SMALL, COLOR_DIM, ALIGN_LEFT,
                 text_set(&a->text, "%s:%d", base_name(source.file), source.line));
    if (hs_node_approximation(world, node))
        cut_top(rest, ui_paragraph(u, *rest, STYLE_SMALL, COLOR_GOLD,
                                   text_set(&a->text, "≈ Approximate: %s.", hs_node_approximation(world, node))));
    cut_top(rest, GAP);
}

static void draw_component_menu(property_list *list, hs_node node) {
    ui *u = &list->app->ui;
    const hs_world *world = list->app->session.world;
    const uint64_t id = hash_string(0, "components");
    const rect area = centered_row(cut_top(&list->rest, CONTROL_HEIGHT + MARGIN), CONTROL_HEIGHT);
    if (ui_button(u, area, &(button){.label = "Add or remove a component", .opens_menu = true})) {
        ui_open_menu(u, id, area);
        for (hs_component component = 0; component < HS_COMPONENT_COUNT; component++)
            ui_menu_item(u, (int)component, hs_component_name(component), NULL, hs_node_has(world, node, component));
    }
    int chosen;
    if (!ui_menu_answer(u, id, &chosen))
        return;
    const hs_component component = (hs_component)chosen;
    text_set(&list->key, "%s", hs_component_name(component));
    text_set(&list->change, "%s",
             hs_node_has(world, node, component) ? "null"
             : component == HS_HANDLES           ? "[click]"
                                                 : "{}");
}

void draw_properties_panel(app *a, rect area) {
    const hs_node node = a->session.look.selected;
    if (!hs_node_exists(a->session.world, node)) {
        ui_label(&a->ui, centered_row(area, 180), STYLE_TEXT, COLOR_DIM, ALIGN_CENTER,
                 "Select a node to see and edit its keys");
        return;
    }
    cut_explanation(a, &area);
    const rect content = ui_begin_scroll(&a->ui, area, &a->properties->scroll, a->properties->height);
    property_list list = {.app = a,
                          .rest = {content.x + MARGIN + 1, content.y + 8, content.width - 2 * MARGIN - 1, 1e7F}};
    draw_heading(a, &list.rest);
    cut_top(&list.rest, draw_anchor_editor(a, list.rest));
    hs_node_visit_properties(a->session.world, node, draw_property, &list);
    draw_component_menu(&list, node);
    ui_end_scroll(&a->ui, area, &a->properties->scroll, a->properties->height);
    a->properties->height = list.rest.y + GAP - content.y;
    if (list.key.length > 0)
        edit_key(&a->session, node, list.key.chars, hs_text_chars(&list.change));
    hs_text_free(&list.key);
    hs_text_free(&list.change);
}

properties_view *properties_view_create(void) {
    return allocate(1, sizeof(properties_view));
}

void properties_view_destroy(properties_view *view) {
    free(view);
}

void properties_view_reset(properties_view *view) {
    view->scroll = (scroller){.offset = 0};
}
