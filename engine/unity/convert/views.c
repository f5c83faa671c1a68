// Cameras, canvases, scalers, raycasters and groups.
#include "unity/importer.h"

typedef enum clear_flags { CLEAR_TO_SKYBOX = 1, CLEAR_TO_COLOR = 2 } clear_flags;

static hs_status take_camera(hs_conversion *c, const hs_unity_object *object) {
    EDIT(hs_camera, camera, c, HS_CAMERA);
    hs_copy_plain(c, HS_CAMERA, camera);
    const hs_value *viewport = hs_u_field(object, U_m_NormalizedViewPortRect);
    const char *tag = hs_u_text(hs_u_field(c->node->game_object, U_m_TagString));
    const int clears = u_int(object, U_m_ClearFlags, 0);
    const bool draws_to_texture = hs_u_member(hs_u_field(object, U_m_TargetTexture), "fileID") != NULL;
    camera->enabled &= !draws_to_texture;
    camera->main = tag && strcmp(tag, "MainCamera") == 0;
    camera->size = fabsf(camera->size);
    camera->near_plane = glm_clamp(camera->near_plane, camera->projection == HS_PERSPECTIVE ? 1e-5F : -1e8F, 1e8F);
    camera->far_plane = glm_max(camera->far_plane, camera->near_plane + fabsf(camera->near_plane) / 100 + 1e-3F);
    camera->viewport = (hs_area){hs_u_float(hs_u_member(viewport, "x"), 0), hs_u_float(hs_u_member(viewport, "y"), 0),
                                 glm_max(hs_u_float(hs_u_member(viewport, "width"), 1), 0),
                                 glm_max(hs_u_float(hs_u_member(viewport, "height"), 1), 0)};
    if (clears == CLEAR_TO_COLOR || clears == CLEAR_TO_SKYBOX) {
        camera->background = clears == CLEAR_TO_COLOR ? hs_u_color(hs_u_field(object, U_m_BackGroundColor))
                                                      : (hs_color){58, 74, 102, 255};
        camera->background.a = 255;
    }
    return HS_OK;
}

static hs_status take_canvas(hs_conversion *c, const hs_unity_object *object) {
    EDIT(hs_canvas, canvas, c, HS_CANVAS);
    const hs_unity_node *camera = hs_referred_node(c->importer, object, hs_u_field(object, U_m_Camera));
    hs_copy_plain(c, HS_CANVAS, canvas);
    canvas->camera = hs_handle_of(c->importer, camera && camera->has_camera ? camera : NULL);
    canvas->sorting_layer = hs_sorting_layer_of(c, object);
    // A screen canvas is saved as zeros, which would count if it were ever put under another.
    if (canvas->mode != HS_CANVAS_WORLD && v3_equal(c->draft.def.scale, v3_all(0)) &&
        !c->importer->nodes.items[c->node->parent].in_canvas) {
        EDIT(hs_rect, rect, c, HS_RECT);
        *rect = (hs_rect){true, {0, 0}, {1, 1}, {0.5F, 0.5F}, {0, 0}, {0, 0}};
        c->draft.def.scale = v3_all(1);
    }
    return HS_OK;
}

static hs_status take_scaler(hs_conversion *c, const hs_unity_object *object) {
    enum { CONSTANT, WITH_SCREEN, PHYSICAL };
    static const float units_per_inch[] = {2.54F, 25.4F, 1, 72, 6};
    EDIT(hs_scaler, scaler, c, HS_SCALER);
    const int mode = u_choice(object, U_m_UiScaleMode, 3, CONSTANT);
    hs_copy_plain(c, HS_SCALER, scaler);
    const float text_density = u_number(object, U_m_DynamicPixelsPerUnit, 1);
    scaler->text_density = text_density != 1 ? glm_max(text_density, 0) : 0;
    if (mode == CONSTANT) {
        scaler->factor = u_number(object, U_m_ScaleFactor, 1);
    } else if (mode == WITH_SCREEN) {
        const hs_vec2 reference = hs_u_vec2(hs_u_field(object, U_m_ReferenceResolution), (hs_vec2){800, 600});
        scaler->reference = (hs_vec2){glm_max(reference.x, 1e-5F), glm_max(reference.y, 1e-5F)};
        scaler->match_mode = (hs_match_mode)u_choice(object, U_m_ScreenMatchMode, 3, 0);
        scaler->match = scaler->match_mode == HS_MATCH_BLEND ? u_number(object, U_m_MatchWidthOrHeight, 0) : 0;
    } else {
        scaler->factor =
            u_number(object, U_m_FallbackScreenDPI, 96) / units_per_inch[u_choice(object, U_m_PhysicalUnit, 5, 3)];
        return scaler->enabled ? hs_doubt(c, "its scale rests on the screen's density", NULL) : HS_OK;
    }
    return HS_OK;
}

static hs_status take_graphic_raycaster(hs_conversion *c) {
    const hs_graphic_raycaster *other = draft_part(&c->draft, HS_GRAPHIC_RAYCASTER);
    return other && other->enabled ? HS_OK : hs_take_plain(c, HS_GRAPHIC_RAYCASTER);
}

hs_status hs_convert_view(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    if (object->class == U_CAMERA)
        return take_camera(c, object);
    if (object->class == U_CANVAS)
        return take_canvas(c, object);
    if (object->class == U_CANVAS_GROUP)
        return hs_take_plain(c, HS_GROUP);
    if (script->kind == U_SCALER)
        return take_scaler(c, object);
    if (script->kind == U_GRAPHIC_RAYCASTER)
        return take_graphic_raycaster(c);
    if (script->kind == U_PHYSICS_RAYCASTER)
        return hs_take_plain(c, HS_PHYSICS_RAYCASTER);
    if (script->kind == U_PHYSICS2D_RAYCASTER)
        return hs_take_plain(c, HS_PHYSICS2D_RAYCASTER);
    return HS_OK;
}
