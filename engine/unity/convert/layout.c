// Layout groups, layout elements and fitters.
#include "unity/importer.h"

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

static hs_status take_element(hs_conversion *c, const hs_unity_object *object) {
    const hs_layout_element *other = draft_part(&c->draft, HS_LAYOUT_ELEMENT);
    if (other && other->enabled)
        return is_enabled(object) ? hs_doubt(c, "it has several layout elements, of which one is used", NULL) : HS_OK;
    return hs_take_plain(c, HS_LAYOUT_ELEMENT);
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
        return take_element(c, object);
    case U_SIZE_FITTER:
        return hs_take_plain(c, HS_SIZE_FITTER);
    case U_ASPECT_FITTER:
        return take_aspect_fitter(c, object);
    default:
        return HS_OK;
    }
}
