// Selectables, scroll rects, event triggers and animators.
#include "unity/table/rows.h"

static const char *const directions[] = {"Left To Right", "Right To Left", "Bottom To Top", "Top To Bottom", NULL};
static const char *const movements[] = {"Unrestricted", "Elastic", "Clamped", NULL};

// clang-format off
#define OF_CONTROL(member) \
    .tie = HS_TIE_COPY, .component = HS_CONTROL, .offset = offsetof(hs_control, member), .size = sizeof(bool)
#define SELECTABLE_ROWS \
    {SHOW(m_Enabled, "Enabled", SWITCH), OF_CONTROL(enabled), .initial = 1}, \
    {SHOW(m_Interactable, "Interactable", SWITCH), OF_CONTROL(interactable), .initial = 1}
// clang-format on

static const hs_saved_row selectable_rows[] = {SELECTABLE_ROWS};

#define ROW_TYPE hs_toggle
#define ROW_COMPONENT HS_TOGGLE
static const hs_saved_row toggle_rows[] = {
    SELECTABLE_ROWS,
    {COPY(m_IsOn, "Is On", SWITCH, is_on)},
    {DERIVE(graphic, "Graphic", REFERENCE, graphic)},
    {DERIVE(m_Group, "Group", REFERENCE, group)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_toggle_group
#define ROW_COMPONENT HS_TOGGLE_GROUP
static const hs_saved_row toggle_group_rows[] = {
    {ENABLED},
    {COPY(m_AllowSwitchOff, "Allow Switch Off", SWITCH, allow_switch_off)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_slider
#define ROW_COMPONENT HS_SLIDER
static const hs_saved_row slider_rows[] = {
    SELECTABLE_ROWS,
    {DERIVE(m_FillRect, "Fill Rect", REFERENCE, fill)},
    {DERIVE(m_HandleRect, "Handle Rect", REFERENCE, handle)},
    {COPY(m_Direction, "Direction", CHOICE, direction), .choices = directions},
    {COPY(m_MinValue, "Min Value", NUMBER, min)},
    {COPY(m_MaxValue, "Max Value", NUMBER, max), .initial = 1},
    {COPY(m_WholeNumbers, "Whole Numbers", SWITCH, whole_numbers)},
    {COPY(m_Value, "Value", NUMBER, value)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_scrollbar
#define ROW_COMPONENT HS_SCROLLBAR
static const hs_saved_row scrollbar_rows[] = {
    SELECTABLE_ROWS,
    {DERIVE(m_HandleRect, "Handle Rect", REFERENCE, handle)},
    {COPY(m_Direction, "Direction", CHOICE, direction), .choices = directions},
    {COPY(m_Value, "Value", NUMBER, value)},
    {COPY(m_Size, "Size", NUMBER, size), .initial = 0.2F},
    {COPY(m_NumberOfSteps, "Number Of Steps", INT, steps)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_dropdown
#define ROW_COMPONENT HS_DROPDOWN
static const hs_saved_row dropdown_rows[] = {
    SELECTABLE_ROWS,
    {DERIVE(m_Template, "Template", REFERENCE, list)},
    {DERIVE(m_CaptionText, "Caption Text", REFERENCE, caption)},
    {DERIVE(m_ItemText, "Item Text", REFERENCE, row_text)},
    {COPY(m_Value, "Value", INT, value)},
    {COPY(m_AlphaFadeSpeed, "Alpha Fade Speed", NUMBER, fade_seconds), .initial = 0.15F},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_scroll_view
#define ROW_COMPONENT HS_SCROLL_VIEW
static const hs_saved_row scroll_rect_rows[] = {
    {ENABLED},
    {DERIVE(m_Content, "Content", REFERENCE, content)},
    {COPY(m_Horizontal, "Horizontal", SWITCH, scrolls[HS_HORIZONTAL]), .initial = 1},
    {COPY(m_Vertical, "Vertical", SWITCH, scrolls[HS_VERTICAL]), .initial = 1},
    {DERIVE(m_MovementType, "Movement Type", CHOICE, clamp), .choices = movements, .initial = 1},
    {DERIVE(m_Viewport, "Viewport", REFERENCE, viewport)},
    {DERIVE(m_HorizontalScrollbar, "Horizontal Scrollbar", REFERENCE, horizontal_bar.node)},
    {DERIVE(m_VerticalScrollbar, "Vertical Scrollbar", REFERENCE, vertical_bar.node)},
#undef ROW_TYPE
#undef ROW_COMPONENT
#define ROW_TYPE hs_scrolling
#define ROW_COMPONENT HS_SCROLLING
    {COPY(m_Elasticity, "Elasticity", NUMBER, elasticity), .initial = 0.1F},
    {COPY(m_Inertia, "Inertia", SWITCH, inertia), .initial = 1},
    {COPY(m_DecelerationRate, "Deceleration Rate", NUMBER, deceleration), .initial = 0.135F},
    {COPY(m_ScrollSensitivity, "Scroll Sensitivity", NUMBER, sensitivity), .initial = 1},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_animator
#define ROW_COMPONENT HS_ANIMATOR
static const hs_saved_row animator_rows[] = {{DERIVE(m_Enabled, "Enabled", SWITCH, enabled), .initial = 1}};
#undef ROW_TYPE
#undef ROW_COMPONENT

static const hs_saved_row event_trigger_rows[] = {{SHOW_ENABLED}};

const hs_unity_type hs_control_types[] = {
    {CLASS("Selectable", "Selectable", selectable_rows),
     SCRIPT(U_SELECTABLE, "7a98125502f715b4b83cfb77b434e436", -234403039)},
    {CLASS("Button", "Button", selectable_rows), SCRIPT(U_SELECTABLE, "4e29b1a8efbd4b44bb3f3716e73f07ff", 1392445389)},
    {CLASS("Dropdown", "Dropdown", dropdown_rows), SCRIPT(U_SELECTABLE, "0d0b652f32a2cc243917e4028fa0f046", 853051423)},
    {CLASS("TMP_Dropdown", "Dropdown - TextMeshPro", dropdown_rows),
     SCRIPT(U_SELECTABLE, "7b743370ac3e4ec2a1668f5455a8ef8a", 1148083418)},
    {CLASS("InputField", "Input Field", selectable_rows),
     SCRIPT(U_SELECTABLE, "d199490a83bb2b844b9695cbf13b01ef", 575553740)},
    {CLASS("TMP_InputField", "TextMeshPro - Input Field", selectable_rows),
     SCRIPT(U_SELECTABLE, "2da0c512f12947e489f739169773d7ca", -1620774994)},
    {CLASS("Toggle", "Toggle", toggle_rows), SCRIPT(U_TOGGLE, "9085046f02f69544eb97fd06b6048fe2", 2109663825)},
    {CLASS("ToggleGroup", "Toggle Group", toggle_group_rows),
     SCRIPT(U_TOGGLE_GROUP, "2fafe2cfe61f6974895a912c3755e8f1", -1184210157)},
    {CLASS("Slider", "Slider", slider_rows), SCRIPT(U_SLIDER, "67db9e8f0e2ae9c40bc1e2b64352a6b4", -113659843)},
    {CLASS("Scrollbar", "Scrollbar", scrollbar_rows),
     SCRIPT(U_SCROLLBAR, "2a4db7a114972834c8e4117be1d82ba3", -2061169968)},
    {CLASS("ScrollRect", "Scroll Rect", scroll_rect_rows),
     SCRIPT(U_SCROLL_RECT, "1aa08ab6e0800fa44ae55d278d1423e3", 1367256648)},
    {CLASS("EventTrigger", "Event Trigger", event_trigger_rows),
     SCRIPT(U_EVENT_TRIGGER, "d0b148fe25e99eb48b9724523833bab1", -1862395651)},
    {CLASS("Animator", "Animator", animator_rows), .number = U_ANIMATOR},
    {END_OF_TYPES},
};
