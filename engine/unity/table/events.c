// The event system and its input modules.
#include "unity/table/rows.h"

#define ROW_TYPE hs_event_system
#define ROW_COMPONENT HS_EVENT_SYSTEM
static const hs_saved_row event_system_rows[] = {
    {ENABLED},
    {COPY(m_DragThreshold, "Drag Threshold", NUMBER, drag_threshold), .initial = 10},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

#define ROW_TYPE hs_input_module
#define ROW_COMPONENT HS_INPUT_MODULE
static const hs_saved_row standalone_rows[] = {
    {ENABLED},
    {COPY(m_SendPointerHoverToParent, "Send Pointer Hover To Parent", SWITCH, hover_to_parent), .initial = 1},
};
static const hs_saved_row input_system_rows[] = {
    {ENABLED},
    {COPY(m_SendPointerHoverToParent, "Send Pointer Hover To Parent", SWITCH, hover_to_parent), .initial = 1},
    {SHOW(m_ActionsAsset, "Actions Asset", REFERENCE)},
    {SHOW(m_PointAction, "Point", REFERENCE)},
    {SHOW(m_LeftClickAction, "Left Click", REFERENCE)},
};
#undef ROW_TYPE
#undef ROW_COMPONENT

const hs_unity_type hs_event_types[] = {
    {CLASS("EventSystem", "Event System", event_system_rows),
     SCRIPT(U_EVENT_SYSTEM, "76c392e42b5098c458856cdf6ecaaaa1", -619905303)},
    {CLASS("StandaloneInputModule", "Standalone Input Module", standalone_rows),
     SCRIPT(U_STANDALONE_MODULE, "4f231c4fb786f3946a6b90b886c48677", 1077351063)},
    {CLASS("InputSystemUIInputModule", "Input System UI Input Module", input_system_rows),
     SCRIPT(U_INPUT_SYSTEM_MODULE, "01614664b831546d2ae94a42149d80ac", 0)},
    {END_OF_TYPES},
};
