#include "support/wired.h"

#define AWAY "m_AnchoredPosition: {x: 300, y: 0}"

const char *saved_call(int target, const char *method, int mode, const char *arguments) {
    return format("    - m_Target: {fileID: %d}|      m_MethodName: %s|      m_Mode: %d|      m_Arguments: {%s}|"
                  "      m_CallState: 2|",
                  target, method, mode, arguments);
}

const char *saved_event(const char *key, const char *calls) {
    return format("%s:|  m_PersistentCalls:|    m_Calls:|%s", key, calls);
}

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

const char *write_wired(wiring parts) {
    static int projects;
    const char *assets = format("Wired%d/Assets", ++projects);
    write_asset(format("%s/Menu.cs", assets), MENU_ASSET,
                parts.source ? parts.source
                             : format("class Menu : MonoBehaviour { public GameObject a; public RectTransform b; "
                                      "public CanvasGroup group; public Image image; public Button play;\n%s }",
                                      or_nothing(parts.members)));
    const char *fields = "a: {fileID: 30}|b: {fileID: 41}|group: {fileID: 32}|image: {fileID: 42}|play: {fileID: 23}|";
    return write_scratch(format("%s/Main.unity", assets),
                         UNITY(overlay(), ui_object(20, "Play", 10, ""), script(22, IMAGE, ""),
                               script(23, BUTTON, saved_event("m_OnClick", or_nothing(parts.calls))),
                               ui_object(30, "A", 10, AWAY), component(225, 32, ""), ui_object(40, "B", 10, AWAY),
                               script(42, IMAGE, ""), ui_object(50, "Kid", 40, ""), object(60, "Menu", 0, ""),
                               script(62, guid(MENU_ASSET), JOIN(fields, or_nothing(parts.fields))),
                               or_nothing(parts.objects), event_system(900, "", "")));
}

hs_world *open_wired(wiring parts) {
    return world_from_file(write_wired(parts));
}
