// Cameras, canvases, scalers, raycasters and groups.
#include "unity/table/rows.h"

static const char *const clear_flags[] = {"", "Skybox", "Solid Color", "Depth only", "Don't Clear", NULL};
static const char *const projections[] = {"Perspective", "Orthographic", NULL};
static const char *const render_modes[] = {"Screen Space - Overlay", "Screen Space - Camera", "World Space", NULL};
static const char *const scale_modes[] = {"Constant Pixel Size", "Scale With Screen Size", "Constant Physical Size",
                                          NULL};
static const char *const match_modes[] = {"Match Width Or Height", "Expand", "Shrink", NULL};
static const char *const blockings[] = {"None", "Two D", "Three D", "All", NULL};

#define ROW_TYPE hs_camera
#define ROW_COMPONENT HS_CAMERA
static const hs_saved_row camera_rows[] = {
    {ENABLED},
    {SHOW(m_ClearFlags, "Clear Flags", CHOICE), .choices = clear_flags, .initial = 1},
    {DERIVE(m_BackGroundColor, "Background", COLOR, background)},
    {COPY(m_CullingMask, "Culling Mask", MASK, culling_mask), .initial = EVERYTHING},
    {COPY(orthographic, "Projection", CHOICE, projection), .choices = projections},
    {SAVED(field_of_view, "field of view", "Field of View", NUMBER), OURS(HS_TIE_COPY, fov), .initial = 60},
    {SAVED(orthographic_size, "orthographic size", "Size", NUMBER), OURS(HS_TIE_COPY, size), .initial = 5},
    {SAVED(near_clip_plane, "near clip plane", "Near", NUMBER), OURS(HS_TIE_COPY, near_plane), .initial = 0.3F},
    {SAVED(far_clip_plane, "far clip plane", "Far", NUMBER), OURS(HS_TIE_COPY, far_plane), .initial = 1000},
    {DERIVE(m_NormalizedViewPortRect, "Viewport Rect", VECTOR, viewport)},
    {COPY(m_Depth, "Depth", NUMBER, depth)},
    {SHOW(m_TargetTexture, "Target Texture", REFERENCE)},
    {COPY(m_TargetDisplay, "Target Display", INT, display)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_canvas
#define ROW_COMPONENT HS_CANVAS
static const hs_saved_row canvas_rows[] = {
    {ENABLED},
    {COPY(m_RenderMode, "Render Mode", CHOICE, mode), .choices = render_modes},
    {DERIVE(m_Camera, "Render Camera", REFERENCE, camera)},
    {COPY(m_PlaneDistance, "Plane Distance", NUMBER, plane_distance), .initial = 100},
    {COPY(m_OverrideSorting, "Override Sorting", SWITCH, override_sorting)},
    {DERIVE(m_SortingLayerID, "Sorting Layer", SORTING_LAYER, sorting_layer)},
    {COPY(m_SortingOrder, "Sort Order", INT, sorting_order)},
    {COPY(m_TargetDisplay, "Target Display", INT, display)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

// Which of these count depends on the mode.
#define ROW_TYPE hs_scaler
#define ROW_COMPONENT HS_SCALER
static const hs_saved_row scaler_rows[] = {
    {ENABLED},
    {SHOW(m_UiScaleMode, "UI Scale Mode", CHOICE), .choices = scale_modes},
    {DERIVE(m_ScaleFactor, "Scale Factor", NUMBER, factor), .initial = 1},
    {DERIVE(m_ReferenceResolution, "Reference Resolution", VECTOR, reference)},
    {SHOW(m_ScreenMatchMode, "Screen Match Mode", CHOICE), .choices = match_modes},
    {DERIVE(m_MatchWidthOrHeight, "Match", NUMBER, match)},
    {SHOW(m_ReferencePixelsPerUnit, "Reference Pixels Per Unit", NUMBER), .initial = 100},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_graphic_raycaster
#define ROW_COMPONENT HS_GRAPHIC_RAYCASTER
static const hs_saved_row graphic_raycaster_rows[] = {
    {ENABLED},
    {COPY(m_IgnoreReversedGraphics, "Ignore Reversed Graphics", SWITCH, ignore_reversed), .initial = 1},
    {COPY(m_BlockingObjects, "Blocking Objects", CHOICE, blocking), .choices = blockings},
    {COPY(m_BlockingMask, "Blocking Mask", MASK, blocking_mask), .initial = EVERYTHING},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

// clang-format off
#define PHYSICS_RAYCASTER_ROWS \
    {ENABLED}, \
    {COPY(m_EventMask, "Event Mask", MASK, event_mask), .initial = EVERYTHING}, \
    {COPY(m_MaxRayIntersections, "Max Ray Intersections", INT, max_hits)}
// clang-format on

#define ROW_TYPE hs_physics_raycaster
#define ROW_COMPONENT HS_PHYSICS_RAYCASTER
static const hs_saved_row physics_raycaster_rows[] = {PHYSICS_RAYCASTER_ROWS};
#undef ROW_COMPONENT
#define ROW_COMPONENT HS_PHYSICS2D_RAYCASTER
static const hs_saved_row physics2d_raycaster_rows[] = {PHYSICS_RAYCASTER_ROWS};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_group
#define ROW_COMPONENT HS_GROUP
static const hs_saved_row group_rows[] = {
    {ENABLED},
    {COPY(m_Alpha, "Alpha", NUMBER, alpha), .initial = 1},
    {COPY(m_Interactable, "Interactable", SWITCH, interactable), .initial = 1},
    {COPY(m_BlocksRaycasts, "Blocks Raycasts", SWITCH, blocks_raycasts), .initial = 1},
    {COPY(m_IgnoreParentGroups, "Ignore Parent Groups", SWITCH, ignore_parent_groups)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

const hs_unity_type hs_view_types[] = {
    {CLASS("Camera", "Camera", camera_rows), .number = U_CAMERA},
    {CLASS("Canvas", "Canvas", canvas_rows), .number = U_CANVAS},
    {CLASS("CanvasGroup", "Canvas Group", group_rows), .number = U_CANVAS_GROUP},
    {CLASS("CanvasScaler", "Canvas Scaler", scaler_rows),
     SCRIPT(U_SCALER, "0cd44c1031e13a943bb63640046fad76", 1980459831)},
    {CLASS("GraphicRaycaster", "Graphic Raycaster", graphic_raycaster_rows),
     SCRIPT(U_GRAPHIC_RAYCASTER, "dc42784cf147c0c48a680349fa168899", 1301386320)},
    {CLASS("PhysicsRaycaster", "Physics Raycaster", physics_raycaster_rows),
     SCRIPT(U_PHYSICS_RAYCASTER, "c49b4cc203aa6414fae5c798d1d0e7d6", -768656878)},
    {CLASS("Physics2DRaycaster", "Physics 2D Raycaster", physics2d_raycaster_rows),
     SCRIPT(U_PHYSICS2D_RAYCASTER, "56666c5a40171f54783dd416a44f42bf", -1690312454)},
    {END_OF_TYPES},
};
