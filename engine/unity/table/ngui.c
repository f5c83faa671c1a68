// NGUI: roots, panels, widgets and its camera.
#include "unity/table/rows.h"

static const char *const pivots[] = {"Top Left", "Top",         "Top Right", "Left",         "Center",
                                     "Right",    "Bottom Left", "Bottom",    "Bottom Right", NULL};
static const char *const clippings[] = {"None", "Texture Mask", "", "Soft Clip", "Constrain But Dont Clip", NULL};
static const char *const scaling_styles[] = {"Flexible", "Constrained", "Constrained On Mobiles", NULL};
static const char *const event_types[] = {"3D World", "3D UI", "2D World", "2D UI", NULL};

#define ROW_TYPE hs_widget
#define ROW_COMPONENT HS_WIDGET
static const hs_saved_row widget_rows[] = {
    {ENABLED},
    {SHOW(mText, "Text", TEXT), .only_if_saved = true},
    {SHOW(mSpriteName, "Sprite", TEXT), .only_if_saved = true},
    {SHOW(mColor, "Color Tint", COLOR)},
    {SAVED(mColor, "mColor.a", "Alpha", NUMBER), OURS(HS_TIE_DERIVED, alpha), .initial = 1},
    {DERIVE(mPivot, "Pivot", CHOICE, pivot), .choices = pivots, .initial = 4},
    {COPY(mDepth, "Depth", INT, depth)},
    {COPY(mWidth, "Width", NUMBER, size.x), .initial = 100},
    {COPY(mHeight, "Height", NUMBER, size.y), .initial = 100},
    {COPY(autoResizeBoxCollider, "Auto-adjust Collider", SWITCH, resize_collider)},
    {COPY(hideIfOffScreen, "Hide if off-screen", SWITCH, hide_if_off_screen)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_panel
#define ROW_COMPONENT HS_PANEL
static const hs_saved_row panel_rows[] = {
    {ENABLED},
    {COPY(mAlpha, "Alpha", NUMBER, alpha), .initial = 1},
    {COPY(mDepth, "Depth", INT, depth)},
    {DERIVE(mClipping, "Clipping", CHOICE, clip), .choices = clippings},
    {COPY(mClipOffset, "Offset", VECTOR, offset)},
    {DERIVE(mClipRange, "Center and Size", VECTOR, size)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_ngui_root
#define ROW_COMPONENT HS_NGUI_ROOT
static const hs_saved_row root_rows[] = {
    {ENABLED},
    {DERIVE(scalingStyle, "Scaling Style", CHOICE, scaling), .choices = scaling_styles},
    {COPY(manualWidth, "Content Width", NUMBER, manual_size.x), .initial = 1280},
    {COPY(manualHeight, "Content Height", NUMBER, manual_size.y), .initial = 720},
    {SHOW(fitWidth, "Fit Width", SWITCH)},
    {SHOW(fitHeight, "Fit Height", SWITCH), .initial = 1},
    {COPY(minimumHeight, "Minimum Height", NUMBER, min_height), .initial = 320},
    {COPY(maximumHeight, "Maximum Height", NUMBER, max_height), .initial = 1536},
    {COPY(shrinkPortraitUI, "Shrink Portrait UI", SWITCH, shrink_portrait)},
    {SHOW(adjustByDPI, "Adjust by DPI", SWITCH)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_ngui_raycaster
#define ROW_COMPONENT HS_NGUI_RAYCASTER
static const hs_saved_row camera_rows[] = {
    {ENABLED},
    {COPY(eventType, "Event Type", CHOICE, event_type), .choices = event_types, .initial = HS_NGUI_UI_3D},
    {COPY(eventsGoToColliders, "Events Go To Colliders", SWITCH, events_go_to_colliders)},
    {COPY(eventReceiverMask, "Event Mask", MASK, event_mask), .initial = EVERYTHING},
    {COPY(rangeDistance, "Raycast Range", NUMBER, range)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

static const hs_saved_row plain_rows[] = {{SHOW_ENABLED}};

const hs_unity_type hs_ngui_types[] = {
    {CLASS("UIRoot", "UIRoot", root_rows), SCRIPT(U_NGUI_ROOT, "2c5ecb5660b11414fb042fb826e03b73", 0)},
    {CLASS("UIPanel", "UIPanel", panel_rows), SCRIPT(U_NGUI_PANEL, "ae942c9068183dc40a9d01f648273726", 0)},
    {CLASS("UIWidget", "UIWidget", widget_rows), SCRIPT(U_NGUI_WIDGET, "858a20c1b21a3f94bb5b2d3b901c9aaf", 0)},
    {CLASS("UISprite", "UISprite", widget_rows), SCRIPT(U_NGUI_WIDGET, "1b3dc54f924693f41b5cbecb267e647a", 0)},
    {CLASS("UILabel", "UILabel", widget_rows), SCRIPT(U_NGUI_WIDGET, "e9d0b5f3bbe925a408bd595c79d0bf63", 0)},
    {CLASS("UITexture", "UITexture", widget_rows), SCRIPT(U_NGUI_WIDGET, "d5c5ca47aa5c01740810b7c66662099f", 0)},
    {CLASS("UI2DSprite", "UI2DSprite", widget_rows), SCRIPT(U_NGUI_WIDGET, "e96b31ce75e592f45a1cff563a4869db", 0)},
    {CLASS("UICamera", "UICamera", camera_rows), SCRIPT(U_NGUI_CAMERA, "2a92b5d748695fd44aac9feef17ba415", 0)},
    {CLASS("UIAnchor", "UIAnchor", plain_rows), SCRIPT(U_NGUI_ANCHOR, "c8077b76001d36d489868d20d28bddb9", 0)},
    {CLASS("UIStretch", "UIStretch", plain_rows), SCRIPT(U_NGUI_STRETCH, "94b5bd8d2e1bcbe4580036799fb6ca41", 0)},
    {CLASS("UIWidgetContainer", "NGUI control", plain_rows), .kind = U_NGUI_CONTROL},
    {CLASS("UIButton", "UIButton", plain_rows), SCRIPT(U_NGUI_CONTROL, "1fdca5042b1d12a4890ec1bd4f04290d", 0)},
    {END_OF_TYPES},
};
