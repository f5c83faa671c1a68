// Telling what a MonoBehaviour is.
#include "unity/importer.h"

#include <hitscope/pointer.h>

typedef struct known_script {
    const char *guid;
    int32_t dll_id; // before 2019.2 uGUI was a DLL, in which this number names the class
    hs_script_kind kind;
} known_script;

static const known_script known_scripts[] = {
    {"fe87c0e1cc204ed48ad3b37840f39efc", -765806418, U_IMAGE},
    {"1344c3c82d62a2a41a3576d8abb8e3ea", -98529514, U_RAW_IMAGE},
    {"5f7201a12d95ffc409449d95f23cf332", 708705254, U_TEXT},
    {"f4688fdb7df04437aeb418b961361dc5", 1453722849, U_TEXT_MESH_UI},
    {"9541d86e2fd84c1d9990edf0852d74ab", -806885394, U_TEXT_MESH_3D},
    {"9353b7d498b954a06ae1228982925d0b", 0, U_OTHER_GRAPHIC},
    {"31a19414c41e5ae4aae2af33fee712f6", -1200242548, U_MASK},
    {"3312d7739989d2b4e91e6319e9a96d76", -146154839, U_RECT_MASK},
    {"0cd44c1031e13a943bb63640046fad76", 1980459831, U_SCALER},
    {"dc42784cf147c0c48a680349fa168899", 1301386320, U_GRAPHIC_RAYCASTER},
    {"c49b4cc203aa6414fae5c798d1d0e7d6", -768656878, U_PHYSICS_RAYCASTER},
    {"56666c5a40171f54783dd416a44f42bf", -1690312454, U_PHYSICS2D_RAYCASTER},
    {"30649d3a9faa99c48a7b1166b86bf2a0", -405508275, U_HORIZONTAL_GROUP},
    {"59f8146938fff824cb5fd77236b75775", 1297475563, U_VERTICAL_GROUP},
    {"8a8695521f0d02e499659fee002a26c2", -2095666955, U_GRID_GROUP},
    {"306cc8c2b49d7114eaa3623786fc2126", 1679637790, U_LAYOUT_ELEMENT},
    {"3245ec927659c4140ac4f8d17403cc18", 1741964061, U_SIZE_FITTER},
    {"86710e43de46f6f4bac7c8e50813a599", -1254083943, U_ASPECT_FITTER},
    {"4e29b1a8efbd4b44bb3f3716e73f07ff", 1392445389, U_SELECTABLE},
    {"0d0b652f32a2cc243917e4028fa0f046", 853051423, U_SELECTABLE},
    {"d199490a83bb2b844b9695cbf13b01ef", 575553740, U_SELECTABLE},
    {"7a98125502f715b4b83cfb77b434e436", -234403039, U_SELECTABLE},
    {"2da0c512f12947e489f739169773d7ca", -1620774994, U_SELECTABLE},
    {"7b743370ac3e4ec2a1668f5455a8ef8a", 1148083418, U_SELECTABLE},
    {"9085046f02f69544eb97fd06b6048fe2", 2109663825, U_TOGGLE},
    {"67db9e8f0e2ae9c40bc1e2b64352a6b4", -113659843, U_SLIDER},
    {"2a4db7a114972834c8e4117be1d82ba3", -2061169968, U_SCROLLBAR},
    {"1aa08ab6e0800fa44ae55d278d1423e3", 1367256648, U_SCROLL_RECT},
    {"d0b148fe25e99eb48b9724523833bab1", -1862395651, U_EVENT_TRIGGER},
    {"2c5ecb5660b11414fb042fb826e03b73", 0, U_NGUI_ROOT},
    {"ae942c9068183dc40a9d01f648273726", 0, U_NGUI_PANEL},
    {"858a20c1b21a3f94bb5b2d3b901c9aaf", 0, U_NGUI_WIDGET},
    {"1b3dc54f924693f41b5cbecb267e647a", 0, U_NGUI_WIDGET},
    {"e9d0b5f3bbe925a408bd595c79d0bf63", 0, U_NGUI_WIDGET},
    {"d5c5ca47aa5c01740810b7c66662099f", 0, U_NGUI_WIDGET},
    {"e96b31ce75e592f45a1cff563a4869db", 0, U_NGUI_WIDGET},
    {"2a92b5d748695fd44aac9feef17ba415", 0, U_NGUI_CAMERA},
    {"c8077b76001d36d489868d20d28bddb9", 0, U_NGUI_ANCHOR},
    {"94b5bd8d2e1bcbe4580036799fb6ca41", 0, U_NGUI_STRETCH},
    {"1fdca5042b1d12a4890ec1bd4f04290d", 0, U_NGUI_CONTROL},
    {"b275e5f92732148048d7b77e264ac30e", 0, U_PHYSICS_SHAPE},
    {"ccea9ea98e38942e0b0938c27ed1903e", 0, U_PHYSICS_BODY},
    {"4d30974bf68d61043b1572197db94cdc", 0, U_PHYSICS_STEP},
};

// A subclass has a GUID of its own, but saves its base class's fields. The first row that fits counts.
static const struct {
    hs_unity_key key, also;
    hs_script_kind kind;
} signs[] = {
    {U_m_RaycastTarget, U_m_fontAsset, U_TEXT_MESH_UI},
    {U_m_Color, U_m_FillMethod, U_IMAGE},
    {U_m_Color, U_m_UVRect, U_RAW_IMAGE},
    {U_m_Color, U_m_FontData, U_TEXT},
    {U_m_RaycastTarget, U_m_Color, U_OTHER_GRAPHIC},
    {U_m_Navigation, U_m_MaxValue, U_SLIDER},
    {U_m_Navigation, U_m_Size, U_SCROLLBAR},
    {U_m_Navigation, U_m_IsOn, U_TOGGLE},
    {U_m_Navigation, U_m_Navigation, U_SELECTABLE},
    {U_m_MovementType, U_m_Vertical, U_SCROLL_RECT},
    {U_m_ShowMaskGraphic, U_m_ShowMaskGraphic, U_MASK},
    {U_m_Softness, U_m_Padding, U_RECT_MASK},
    {U_m_IgnoreReversedGraphics, U_m_IgnoreReversedGraphics, U_GRAPHIC_RAYCASTER},
    {U_m_EventMask, U_m_MaxRayIntersections, U_PHYSICS_RAYCASTER},
    {U_m_UiScaleMode, U_m_UiScaleMode, U_SCALER},
    {U_m_ChildAlignment, U_m_CellSize, U_GRID_GROUP},
    {U_m_ChildAlignment, U_m_Padding, U_OTHER_GROUP},
    {U_m_IgnoreLayout, U_m_IgnoreLayout, U_LAYOUT_ELEMENT},
    {U_m_HorizontalFit, U_m_HorizontalFit, U_SIZE_FITTER},
    {U_m_AspectMode, U_m_AspectMode, U_ASPECT_FITTER},
    {U_m_Delegates, U_m_Delegates, U_EVENT_TRIGGER},
    {U_mWidth, U_mPivot, U_NGUI_WIDGET},
    {U_mClipping, U_mClipping, U_NGUI_PANEL},
    {U_scalingStyle, U_scalingStyle, U_NGUI_ROOT},
    {U_eventReceiverMask, U_eventReceiverMask, U_NGUI_CAMERA},
    {U_side, U_relativeOffset, U_NGUI_ANCHOR},
    {U_relativeSize, U_relativeSize, U_NGUI_STRETCH},
    {U_hoverSprite, U_hoverSprite, U_NGUI_CONTROL},
    {U_mFG, U_mFG, U_NGUI_CONTROL},
    {U_mBG, U_mBG, U_NGUI_CONTROL},
    {U_startsActive, U_startsActive, U_NGUI_CONTROL},
    {U_characterLimit, U_characterLimit, U_NGUI_CONTROL},
    {U_m_ShapeType, U_m_PrimitiveSize, U_PHYSICS_SHAPE},
    {U_m_MotionType, U_m_Mass, U_PHYSICS_BODY},
    {U_m_SolverIterationCount, U_m_Gravity, U_PHYSICS_STEP},
};

// What the script's class derives from and implements, as far as its own source says.
static void read_bases(const char *source, const char *name, hs_text *bases) {
    for (const char *at = source; (at = strstr(at, "class ")) != NULL;) {
        at += strlen("class ");
        const size_t length = strlen(name);
        if (strncmp(at, name, length) == 0 && at[length] && strchr(" \t\r\n:<", at[length])) {
            hs_text_append(bases, at + length, strcspn(at + length, "{"));
            return;
        }
    }
}

static void learn_from_bases(const char *bases, hs_script_facts *facts) {
    static const char *const handlers[] = {"IPointerEnterHandler", "IPointerExitHandler",  "IPointerDownHandler",
                                           "IPointerUpHandler",    "IPointerClickHandler", "IBeginDragHandler",
                                           "IDragHandler",         "IEndDragHandler",      "IDropHandler",
                                           "IScrollHandler"};
    for (uint32_t kind = 0; kind < HS_COUNT(handlers); kind++)
        facts->events |= strstr(bases, handlers[kind]) ? 1U << kind : 0;
    facts->places_children = strstr(bases, "LayoutGroup") || strstr(bases, "ILayoutController");
    facts->places_itself = strstr(bases, "ILayoutSelfController") || strstr(bases, "ILayoutElement");
    if (facts->kind == U_UNKNOWN && strstr(bases, "RectMask2D"))
        facts->kind = U_RECT_MASK;
    else if (facts->kind == U_PHYSICS_RAYCASTER && strstr(bases, "Physics2DRaycaster"))
        facts->kind = U_PHYSICS2D_RAYCASTER;
    else if (facts->kind == U_OTHER_GROUP && !strstr(bases, "HorizontalOrVertical") &&
             (strstr(bases, "HorizontalLayoutGroup") || strstr(bases, "VerticalLayoutGroup")))
        facts->kind = strstr(bases, "Horizontal") ? U_HORIZONTAL_GROUP : U_VERTICAL_GROUP;
}

static hs_status learn_from_source(hs_importer *importer, const char *guid, hs_script_facts *facts) {
    const char *path;
    HS_TRY(hs_project_find(importer->project, guid, &path));
    if (!path || !hs_ends_with(path, ".cs"))
        return HS_OK;
    facts->name = hs_arena_string(&importer->arena, hs_path_base(path), strlen(hs_path_base(path)) - strlen(".cs"));
    hs_text source = {.allocator = *importer->allocator}, bases = source;
    if (facts->name && hs_path_is_file(path) && hs_read_file(path, &source, NULL) == HS_OK) {
        read_bases(hs_text_chars(&source), facts->name, &bases);
        learn_from_bases(hs_text_chars(&bases), facts);
        facts->filters_hits = strstr(hs_text_chars(&source), "bool IsRaycastLocationValid") ||
                              strstr(hs_text_chars(&bases), "ICanvasRaycastFilter");
    }
    const bool failed = !facts->name || source.failed || bases.failed;
    hs_text_free(&source);
    hs_text_free(&bases);
    return failed ? HS_ERROR_MEMORY : HS_OK;
}

static hs_status identify(hs_importer *importer, const hs_unity_object *script, const char *guid, int64_t id,
                          hs_script_facts *facts) {
    *facts = (hs_script_facts){.kind = U_UNKNOWN};
    for (const known_script *known = known_scripts; known < known_scripts + HS_COUNT(known_scripts); known++) {
        if ((known->dll_id && id == known->dll_id) || (guid && strcmp(guid, known->guid) == 0)) {
            facts->kind = known->kind;
            return HS_OK;
        }
    }
    for (size_t i = 0; i < HS_COUNT(signs) && facts->kind == U_UNKNOWN; i++)
        if (u_has(script, signs[i].key) && u_has(script, signs[i].also))
            facts->kind = signs[i].kind;
    facts->is_subclass = facts->kind != U_UNKNOWN;
    if (facts->kind == U_UNKNOWN && u_has(script, U_m_OnClick)) // a button that was written from scratch
        facts->events = 1U << HS_POINTER_CLICK;
    if (facts->kind == U_TEXT_MESH_UI && !u_flag(script, U_m_isOrthographic, true))
        facts->kind = U_TEXT_MESH_3D;
    HS_TRY(learn_from_source(importer, guid, facts));
    if (facts->kind == U_PHYSICS_RAYCASTER && facts->name && strstr(facts->name, "2D"))
        facts->kind = U_PHYSICS2D_RAYCASTER;
    return HS_OK;
}

hs_status hs_identify_script(hs_importer *importer, const hs_unity_object *script, hs_script_facts *out) {
    *out = (hs_script_facts){.kind = U_UNKNOWN};
    if (script->class != U_SCRIPT)
        return HS_OK;
    const hs_value *reference = hs_u_field(script, U_m_Script);
    const char *guid = hs_u_text(hs_u_member(reference, "guid"));
    const int64_t id = hs_u_int64(hs_u_member(reference, "fileID"), 0);
    if (!guid)
        return identify(importer, script, NULL, id, out);
    const uint64_t key = hs_hash_combine(hs_hash_string(guid), (uint64_t)id);
    const uint32_t known = hs_map_get(&importer->script_by_id, key);
    if (known != HS_NONE) {
        *out = importer->scripts.items[known];
        return HS_OK;
    }
    HS_TRY(identify(importer, script, guid, id, out));
    HS_TRY(HS_PUSH(importer->allocator, &importer->scripts, *out));
    return hs_map_put(importer->allocator, &importer->script_by_id, key, importer->scripts.count - 1);
}
