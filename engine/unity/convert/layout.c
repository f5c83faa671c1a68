// Layout groups, layout elements and fitters.
#include "unity/importer.h"

static hs_box padding_of(const hs_unity_object *object) {
    const hs_value *padding = hs_u_field(object, U_m_Padding);
    return (hs_box){hs_u_float(hs_u_member(padding, "m_Left"), 0), hs_u_float(hs_u_member(padding, "m_Bottom"), 0),
                    hs_u_float(hs_u_member(padding, "m_Right"), 0), hs_u_float(hs_u_member(padding, "m_Top"), 0)};
}

static hs_status take_stack(hs_conversion *c, const hs_unity_object *object, hs_direction direction) {
    EDIT(hs_stack, stack, c, HS_STACK);
    *stack = (hs_stack){
        .enabled = is_enabled(object),
        .reverse = u_flag(object, U_m_ReverseArrangement, false),
        .control_size = {u_flag(object, U_m_ChildControlWidth, true), u_flag(object, U_m_ChildControlHeight, true)},
        .expand = {u_flag(object, U_m_ChildForceExpandWidth, true), u_flag(object, U_m_ChildForceExpandHeight, true)},
        .use_scale = {u_flag(object, U_m_ChildScaleWidth, false), u_flag(object, U_m_ChildScaleHeight, false)},
        .direction = direction,
        .align = (hs_align)u_choice(object, U_m_ChildAlignment, 9, 0),
        .padding = padding_of(object),
        .spacing = u_number(object, U_m_Spacing, 0)};
    return HS_OK;
}

static hs_status take_grid(hs_conversion *c, const hs_unity_object *object) {
    enum { FIXED_COLUMNS = 1, FIXED_ROWS = 2 };
    EDIT(hs_grid, grid, c, HS_GRID);
    const int constraint = u_int(object, U_m_Constraint, 0), written = u_int(object, U_m_ConstraintCount, 2),
              count = written > 1 ? written : 1;
    *grid = (hs_grid){is_enabled(object),
                      hs_u_vec2(hs_u_field(object, U_m_CellSize), grid->cell_size),
                      hs_u_vec2(hs_u_field(object, U_m_Spacing), grid->spacing),
                      padding_of(object),
                      (hs_align)u_choice(object, U_m_ChildAlignment, 9, 0),
                      (hs_corner)u_choice(object, U_m_StartCorner, 4, 0),
                      (hs_direction)u_choice(object, U_m_StartAxis, 2, 0),
                      constraint == FIXED_COLUMNS ? count : 0,
                      constraint == FIXED_ROWS ? count : 0};
    return HS_OK;
}

// A subclass of either stack saves the same fields, so only its name can hint at which.
static hs_status take_unknown_group(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    if (!u_has(object, U_m_ChildForceExpandWidth))
        return HS_OK;
    return take_stack(c, object, script->name && strstr(script->name, "Horizontal") ? HS_HORIZONTAL : HS_VERTICAL);
}

static hs_vec2 pair_of(const hs_unity_object *object, hs_unity_key x, hs_unity_key y) {
    return (hs_vec2){u_number(object, x, -1), u_number(object, y, -1)};
}

static hs_status take_element(hs_conversion *c, const hs_unity_object *object) {
    const hs_layout_element *other = draft_part(&c->draft, HS_LAYOUT_ELEMENT);
    if (other && other->enabled)
        return is_enabled(object) ? hs_doubt(c, "it has several layout elements, of which one is used", NULL) : HS_OK;
    EDIT(hs_layout_element, element, c, HS_LAYOUT_ELEMENT);
    *element = (hs_layout_element){is_enabled(object),
                                   u_flag(object, U_m_IgnoreLayout, false),
                                   pair_of(object, U_m_MinWidth, U_m_MinHeight),
                                   pair_of(object, U_m_PreferredWidth, U_m_PreferredHeight),
                                   pair_of(object, U_m_FlexibleWidth, U_m_FlexibleHeight),
                                   u_int(object, U_m_LayoutPriority, 1)};
    return HS_OK;
}

static hs_status take_size_fitter(hs_conversion *c, const hs_unity_object *object) {
    EDIT(hs_size_fitter, fitter, c, HS_SIZE_FITTER);
    *fitter = (hs_size_fitter){is_enabled(object), (hs_fit)u_choice(object, U_m_HorizontalFit, 3, 0),
                               (hs_fit)u_choice(object, U_m_VerticalFit, 3, 0)};
    return HS_OK;
}

static hs_status take_aspect_fitter(hs_conversion *c, const hs_unity_object *object) {
    // Unity's first mode is None.
    static const hs_aspect_mode modes[] = {HS_ASPECT_FIT, HS_ASPECT_WIDTH_CONTROLS_HEIGHT,
                                           HS_ASPECT_HEIGHT_CONTROLS_WIDTH, HS_ASPECT_FIT, HS_ASPECT_ENVELOPE};
    EDIT(hs_aspect_fitter, fitter, c, HS_ASPECT_FITTER);
    const int mode = u_choice(object, U_m_AspectMode, 5, 0);
    *fitter = (hs_aspect_fitter){is_enabled(object) && mode != 0, modes[mode],
                                 glm_clamp(u_number(object, U_m_AspectRatio, 1), 0.001F, 1000)};
    return HS_OK;
}

hs_status hs_convert_layout(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    switch (script->kind) {
    case U_HORIZONTAL_GROUP:
        return take_stack(c, object, HS_HORIZONTAL);
    case U_VERTICAL_GROUP:
        return take_stack(c, object, HS_VERTICAL);
    case U_GRID_GROUP:
        return take_grid(c, object);
    case U_OTHER_GROUP:
        return take_unknown_group(c, object, script);
    case U_LAYOUT_ELEMENT:
        return take_element(c, object);
    case U_SIZE_FITTER:
        return take_size_fitter(c, object);
    case U_ASPECT_FITTER:
        return take_aspect_fitter(c, object);
    default:
        return HS_OK;
    }
}
