// Layout groups, layout elements and fitters.
#include "unity/importer.h"

#include <limits.h>

static hs_status take_stack(hs_conversion *c, hs_direction direction) {
    EDIT(hs_stack, stack, c, HS_STACK);
    hs_copy_plain(c, HS_STACK, stack);
    stack->direction = direction;
    return HS_OK;
}

static hs_status take_grid(hs_conversion *c, const hs_unity_object *object) {
    enum { FIXED_COLUMNS = 1, FIXED_ROWS = 2 };
    EDIT(hs_grid, grid, c, HS_GRID);
    const int constraint = u_int(object, U_m_Constraint, 0), written = u_int(object, U_m_ConstraintCount, 2),
              count = written > 1 ? written : 1;
    hs_copy_plain(c, HS_GRID, grid);
    grid->columns = constraint == FIXED_COLUMNS ? count : 0;
    grid->rows = constraint == FIXED_ROWS ? count : 0;
    return HS_OK;
}

// A subclass of either stack saves the same fields, so only its name can hint at which.
static hs_status take_unknown_group(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    if (!u_has(object, U_m_ChildForceExpandWidth))
        return HS_OK;
    return take_stack(c, script->name && strstr(script->name, "Horizontal") ? HS_HORIZONTAL : HS_VERTICAL);
}

// The highest priority wins, and then the larger value.
static void merge_offer(float *value, int *priority, float other, int other_priority) {
    if (other < 0 || (*value >= 0 && other_priority < *priority))
        return;
    *value = *value >= 0 && other_priority == *priority ? glm_max(*value, other) : other;
    *priority = other_priority;
}

// A node holds one layout element, so several are merged value by value. The merged one has a single priority, which
// is all that a group or a graphic (at 0) sees.
static hs_status merge_elements(hs_conversion *c, hs_layout_element *merged) {
    static const hs_unity_key keys[] = {U_m_MinWidth,        U_m_MinHeight,     U_m_PreferredWidth,
                                        U_m_PreferredHeight, U_m_FlexibleWidth, U_m_FlexibleHeight};
    *merged = hs_layout_element_defaults();
    float *const values[] = {&merged->min.x,       &merged->min.y,      &merged->preferred.x,
                             &merged->preferred.y, &merged->flexible.x, &merged->flexible.y};
    int priorities[HS_COUNT(keys)] = {0}, highest = INT_MIN, lowest = INT_MAX;
    merged->enabled = false;
    merged->ignore = true;
    for (uint32_t at = c->node->first_component; at; at = next_component(c->importer, at)) {
        const hs_unity_object *object = importer_object(c->importer, at - 1);
        hs_script_facts script;
        HS_TRY(hs_identify_script(c->importer, object, &script));
        if (script.kind != U_LAYOUT_ELEMENT)
            continue;
        merged->enabled |= is_enabled(object);
        merged->ignore &= u_flag(object, U_m_IgnoreLayout, false);
        for (size_t i = 0; is_enabled(object) && i < HS_COUNT(keys); i++)
            merge_offer(values[i], &priorities[i], u_number(object, keys[i], -1), u_int(object, U_m_LayoutPriority, 1));
    }
    for (size_t i = 0; i < HS_COUNT(keys); i++) {
        if (*values[i] >= 0) {
            highest = priorities[i] > highest ? priorities[i] : highest;
            lowest = priorities[i] < lowest ? priorities[i] : lowest;
        }
    }
    merged->priority = highest == INT_MIN ? 1 : highest;
    const bool straddles_zero = lowest < highest && lowest <= 0 && highest >= 0;
    return straddles_zero ? hs_doubt(c, "its layout elements have priorities on both sides of its graphic's", NULL)
                          : HS_OK;
}

static hs_status take_element(hs_conversion *c) {
    if (!draft_part(&c->draft, HS_LAYOUT_ELEMENT))
        return hs_take_plain(c, HS_LAYOUT_ELEMENT);
    EDIT(hs_layout_element, merged, c, HS_LAYOUT_ELEMENT);
    return merge_elements(c, merged);
}

static hs_status take_aspect_fitter(hs_conversion *c, const hs_unity_object *object) {
    // Unity's first mode is None.
    static const hs_aspect_mode modes[] = {HS_ASPECT_FIT, HS_ASPECT_WIDTH_CONTROLS_HEIGHT,
                                           HS_ASPECT_HEIGHT_CONTROLS_WIDTH, HS_ASPECT_FIT, HS_ASPECT_ENVELOPE};
    EDIT(hs_aspect_fitter, fitter, c, HS_ASPECT_FITTER);
    const int mode = u_choice(object, U_m_AspectMode, 5, 0);
    hs_copy_plain(c, HS_ASPECT_FITTER, fitter);
    fitter->enabled &= mode != 0;
    fitter->mode = modes[mode];
    fitter->ratio = glm_clamp(fitter->ratio, 0.001F, 1000);
    return HS_OK;
}

hs_status hs_convert_layout(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    switch (script->kind) {
    case U_HORIZONTAL_GROUP:
        return take_stack(c, HS_HORIZONTAL);
    case U_VERTICAL_GROUP:
        return take_stack(c, HS_VERTICAL);
    case U_GRID_GROUP:
        return take_grid(c, object);
    case U_OTHER_GROUP:
        return take_unknown_group(c, object, script);
    case U_LAYOUT_ELEMENT:
        return take_element(c);
    case U_SIZE_FITTER:
        return hs_take_plain(c, HS_SIZE_FITTER);
    case U_ASPECT_FITTER:
        return take_aspect_fitter(c, object);
    default:
        return HS_OK;
    }
}
