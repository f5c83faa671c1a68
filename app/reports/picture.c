// A finding as SVG, from the same draw list as the window. Images are stood in for by faint rectangles.
#include "reports/check_run.h"

#include "render/outline.h"
#include "support/strings.h"

#include <math.h>
#include <string.h>

enum { MOST_ITEMS = 1500, LONGEST_LABEL = 60 };

static void write_points(hs_text *out, const outline *shape, float height) {
    text_add(out, "<polygon points='");
    for (size_t i = 0; i < shape->count; i++)
        hs_text_printf(out, "%s%s,%s", i ? " " : "", rounded(shape->points[i].x, 1).chars,
                       rounded(height - shape->points[i].y, 1).chars);
    text_add(out, "'");
}

static void write_fill(hs_text *out, hs_color color, float strength) {
    hs_text_printf(out, " fill='#%02x%02x%02x' fill-opacity='%s'", color.r, color.g, color.b,
                   rounded((float)color.a / 255 * strength, 2).chars);
}

static void write_label(hs_text *out, const hs_draw_item *item, const outline *shape, float height) {
    const hs_label *label = &item->quad.label;
    const hs_box box = outline_bounds(shape), own = item->quad.box;
    const int column = (int)label->align % 3;
    const float scale = (box.top - box.bottom) / fmaxf(own.top - own.bottom, 1e-6F);
    const float size = fminf(label->font_size * scale, label->shrink ? box.top - box.bottom : INFINITY);
    size_t length = strcspn(label->text, "\n");
    length = length > LONGEST_LABEL ? previous_character(label->text, LONGEST_LABEL) : length;
    hs_text_printf(out, "<text x='%s' y='%s' font-size='%s' text-anchor='%s'",
                   rounded(box.left + (box.right - box.left) * (float)column / 2, 1).chars,
                   rounded(height - (box.top + box.bottom) / 2 + size * 0.35F, 1).chars, rounded(size, 1).chars,
                   column == 0   ? "start"
                   : column == 1 ? "middle"
                                 : "end");
    write_fill(out, label->color, 1);
    text_add(out, ">");
    hs_text first_line = {0};
    text_add_markup(out, text_set(&first_line, "%.*s", (int)length, label->text));
    hs_text_free(&first_line);
    text_add(out, "</text>");
}

// Cut to the bounds of its clips, which is exact unless they are turned.
static outline clipped_outline(const hs_draw_list *list, const hs_draw_item *item, const hs_view *view) {
    outline shape = item_outline(item, view);
    for (int at = item->kind == HS_DRAW_QUAD ? item->quad.clip : -1; at >= 0; at = list->clips[at].outer) {
        const outline clip = outline_of(list->clips[at].corners, 4, view);
        const hs_box box = outline_bounds(&clip);
        for (size_t i = 0; i < shape.count; i++)
            shape.points[i] = (hs_vec2){fminf(fmaxf(shape.points[i].x, box.left), box.right),
                                        fminf(fmaxf(shape.points[i].y, box.bottom), box.top)};
    }
    return shape;
}

static void write_scene(hs_text *out, const hs_draw_list *list, float height) {
    const size_t skipped = list->item_count > MOST_ITEMS ? list->item_count - MOST_ITEMS : 0;
    for (const hs_draw_pass *pass = list->passes; pass < list->passes + list->pass_count; pass++) {
        for (size_t i = pass->first > skipped ? pass->first : skipped; i < pass->first + pass->count; i++) {
            const hs_draw_item *item = &list->items[i];
            const outline shape = clipped_outline(list, item, &pass->view);
            const hs_box box = outline_bounds(&shape);
            if (!(box.right > box.left && box.top > box.bottom))
                continue;
            if (item->color.a > 0) {
                write_points(out, &shape, height);
                write_fill(out, item->color,
                           item->kind == HS_DRAW_QUAD && (item->quad.image.file || item->quad.image.is_missing) ? 0.3F
                                                                                                                : 1);
                text_add(out, "/>");
            }
            if (item->kind == HS_DRAW_QUAD && item->quad.label.text && item->quad.label.color.a > 0)
                write_label(out, item, &shape, height);
        }
    }
}

static void write_mark(hs_text *out, const outline *shape, const char *style, float height) {
    if (shape->count == 0)
        return;
    write_points(out, shape, height);
    hs_text_printf(out, " class='%s'/>", style);
}

// The screen, grown to take in a node that is off it, within reason; or a part of it round a node that is tiny.
static hs_box choose_view(const hs_finding *found, const outline *node, float width, float height) {
    const float longer = fmaxf(width, height), margin = longer / 40;
    const hs_box box = node->count ? outline_bounds(node) : (hs_box){0, 0, 0, 0};
    const float side = fmaxf(box.right - box.left, box.top - box.bottom), reach = fmaxf(3 * side, longer / 10);
    const bool is_about_place = found->check == HS_CHECK_OFF_SCREEN || found->check == HS_CHECK_OUTSIDE_SAFE_AREA;
    if (node->count && !is_about_place && side < longer / 20)
        return (hs_box){box.left - reach, box.bottom - reach * 0.6F, box.right + reach, box.top + reach * 0.6F};
    return (hs_box){fmaxf(fminf(box.left, 0), -2 * width) - margin, fmaxf(fminf(box.bottom, 0), -2 * height) - margin,
                    fminf(fmaxf(box.right, width), 3 * width) + margin,
                    fminf(fmaxf(box.top, height), 3 * height) + margin};
}

char *draw_finding(hs_world *world, const hs_finding *found, const hs_screen *screen) {
    const float width = (float)screen->width, height = (float)screen->height;
    const outline node =
        node_outline(world, hs_node_has(world, found->node, HS_GRAPHIC) ? found->node : found->target, 0);
    const outline by = node_outline(world, found->by, 0);
    const hs_box shown = choose_view(found, &node, width, height);
    hs_text out = {0};
    hs_text_printf(&out, "<svg role='img' aria-label='The scene at %dx%d' viewBox='%s %s %s %s'>", screen->width,
                   screen->height, rounded(shown.left, 0).chars, rounded(height - shown.top, 0).chars,
                   rounded(shown.right - shown.left, 0).chars, rounded(shown.top - shown.bottom, 0).chars);
    hs_text_printf(&out, "<rect class='screen' width='%d' height='%d'/><svg width='%d' height='%d'>", screen->width,
                   screen->height, screen->width, screen->height);
    hs_draw_list list = {0};
    if (hs_world_draw(world, &list) == HS_OK)
        write_scene(&out, &list, height);
    hs_draw_list_free(&list);
    hs_text_printf(&out, "</svg><rect class='edge' width='%d' height='%d'/>", screen->width, screen->height);
    const hs_box unsafe = screen->unsafe;
    if (found->check == HS_CHECK_OUTSIDE_SAFE_AREA)
        hs_text_printf(&out, "<path class='unsafe' d='M0 0H%dV%dH0ZM%d %dH%dV%dH%dZ'/>", screen->width, screen->height,
                       (int)unsafe.left, (int)unsafe.top, (int)(width - unsafe.right), (int)(height - unsafe.bottom),
                       (int)unsafe.left);
    write_mark(&out, &by, "by", height);
    write_mark(&out, &node, "node", height);
    text_add(&out, "</svg>");
    char *picture = copy_string(hs_text_chars(&out));
    hs_text_free(&out);
    return picture;
}
