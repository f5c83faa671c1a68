// Loading a 20 MB Unity scene of buttons into a world, beside libyaml's bare event loop on the same documents.
#include "bench/bench.h"

#include <stdio.h>
#include <string.h>
#include <yaml.h>

enum { SCENE_BYTES = 20 * 1000 * 1000, IN_A_PANEL = 20, ROUNDS = 7 };

#define NOT_FROM_A_PREFAB                                                                                              \
    "  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n  m_PrefabInstance: {fileID: 0}\n"            \
    "  m_PrefabAsset: {fileID: 0}\n"
#define SCRIPT(guid)                                                                                                   \
    "  m_Enabled: 1\n  m_EditorHideFlags: 0\n  m_Script: {fileID: 11500000, guid: " guid ", type: 3}\n  m_Name: \n"    \
    "  m_EditorClassIdentifier: \n"
#define GRAPHIC                                                                                                        \
    "  m_Material: {fileID: 0}\n  m_Color: {r: 0.9607843, g: 0.4509804, b: 0.2, a: 1}\n  m_RaycastTarget: 1\n"         \
    "  m_RaycastPadding: {x: 0, y: 0, z: 0, w: 0}\n  m_Maskable: 1\n  m_OnCullStateChanged:\n"                         \
    "    m_PersistentCalls:\n      m_Calls: []\n"

typedef struct component {
    int class_id;
    const char *type, *fields;
} component;

static const component canvas = {223, "Canvas", "  m_Enabled: 1\n  m_RenderMode: 0\n  m_Camera: {fileID: 0}\n"};
static const component raycaster = {114, "MonoBehaviour",
                                    SCRIPT("dc42784cf147c0c48a680349fa168899") "  m_IgnoreReversedGraphics: 1\n"
                                                                               "  m_BlockingObjects: 0\n"};
static const component renderer = {222, "CanvasRenderer", "  m_CullTransparentMesh: 1\n"};
static const component image = {
    114, "MonoBehaviour",
    SCRIPT("fe87c0e1cc204ed48ad3b37840f39efc") GRAPHIC
    "  m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000, type: 0}\n  m_Type: 1\n  m_PreserveAspect: 0\n"
    "  m_FillCenter: 1\n  m_FillMethod: 4\n  m_FillAmount: 1\n  m_FillClockwise: 1\n  m_FillOrigin: 0\n"
    "  m_UseSpriteMesh: 0\n  m_PixelsPerUnitMultiplier: 1\n"};
static const component label = {
    114, "MonoBehaviour",
    SCRIPT("5f7201a12d95ffc409449d95f23cf332") GRAPHIC
    "  m_FontData:\n    m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}\n    m_FontSize: 14\n"
    "    m_FontStyle: 0\n    m_BestFit: 0\n    m_MinSize: 10\n    m_MaxSize: 40\n    m_Alignment: 4\n"
    "    m_AlignByGeometry: 0\n    m_RichText: 1\n    m_HorizontalOverflow: 0\n    m_VerticalOverflow: 0\n"
    "    m_LineSpacing: 1\n  m_Text: Buy now\n"};
static const component button = {
    114, "MonoBehaviour",
    SCRIPT("4e29b1a8efbd4b44bb3f3716e73f07ff") "  m_Navigation:\n    m_Mode: 3\n    m_WrapAround: 0\n"
                                               "    m_SelectOnUp: {fileID: 0}\n    m_SelectOnDown: {fileID: 0}\n    "
                                               "m_SelectOnLeft: {fileID: 0}\n"
                                               "    m_SelectOnRight: {fileID: 0}\n  m_Transition: 1\n  m_Colors:\n    "
                                               "m_NormalColor: {r: 1, g: 1, b: 1, a: 1}\n"
                                               "    m_HighlightedColor: {r: 0.96, g: 0.96, b: 0.96, a: 1}\n    "
                                               "m_PressedColor: {r: 0.78, g: 0.78, b: 0.78, a: 1}\n"
                                               "    m_ColorMultiplier: 1\n    m_FadeDuration: 0.1\n  m_Interactable: "
                                               "1\n  m_TargetGraphic: {fileID: 0}\n"
                                               "  m_OnClick:\n    m_PersistentCalls:\n      m_Calls: []\n"};

typedef struct scene {
    hs_text unity;
    hs_text plain; // without Unity's tags, which libyaml refuses
    size_t game_objects, documents;
} scene;

// GameObject n has the id 10n, its transform the next, and its components those after that.
static void write_game_object(scene *s, int n, int parent, const int *children, const component *const *components) {
    hs_text *out = &s->unity;
    int count = 0;
    hs_text_printf(out, "--- !u!1 &%d0\nGameObject:\n" NOT_FROM_A_PREFAB "  serializedVersion: 6\n  m_Component:\n", n);
    while (components[count])
        count++;
    for (int i = 0; i <= count; i++)
        hs_text_printf(out, "  - component: {fileID: %d%d}\n", n, i + 1);
    hs_text_printf(
        out,
        "  m_Layer: 5\n  m_Name: Item %d\n  m_TagString: Untagged\n  m_Icon: {fileID: 0}\n  m_NavMeshLayer: 0\n"
        "  m_StaticEditorFlags: 0\n  m_IsActive: 1\n--- !u!224 &%d1\nRectTransform:\n" NOT_FROM_A_PREFAB
        "  m_GameObject: {fileID: %d0}\n  m_LocalRotation: {x: -0, y: -0, z: -0, w: 1}\n"
        "  m_LocalPosition: {x: 0, y: 0, z: 0}\n  m_LocalScale: {x: 1, y: 1, z: 1}\n  m_Children:%s\n",
        n, n, n, *children ? "" : " []");
    for (; *children; children++)
        hs_text_printf(out, "  - {fileID: %d1}\n", *children);
    hs_text_printf(
        out,
        "  m_Father: {fileID: %d}\n  m_LocalEulerAnglesHint: {x: 0, y: 0, z: 0}\n"
        "  m_AnchorMin: {x: 0.5, y: 0.5}\n  m_AnchorMax: {x: 0.5, y: 0.5}\n"
        "  m_AnchoredPosition: {x: %d.25, y: %d.5}\n  m_SizeDelta: {x: 160, y: 30}\n  m_Pivot: {x: 0.5, y: 0.5}\n",
        parent ? parent * 10 + 1 : 0, n * 37 % 400 - 200, n * 53 % 200 - 100);
    for (int i = 0; i < count; i++)
        hs_text_printf(out, "--- !u!%d &%d%d\n%s:\n" NOT_FROM_A_PREFAB "  m_GameObject: {fileID: %d0}\n%s",
                       components[i]->class_id, n, i + 2, components[i]->type, n, components[i]->fields);
    s->game_objects++;
    s->documents += 2 + (size_t)count;
}

static void write_scene(scene *s) {
    hs_text_printf(&s->unity, "%%YAML 1.1\n%%TAG !u! tag:unity3d.com,2011:\n");
    for (int panel = 1; s->unity.length < SCENE_BYTES; panel += 1 + 2 * IN_A_PANEL) {
        int buttons[IN_A_PANEL + 1] = {0};
        for (int i = 0; i < IN_A_PANEL; i++)
            buttons[i] = panel + 1 + 2 * i;
        write_game_object(s, panel, 0, buttons, (const component *[]){&canvas, &raycaster, NULL});
        for (const int *n = buttons; *n; n++) {
            write_game_object(s, *n, panel, (int[]){*n + 1, 0},
                              (const component *[]){&renderer, &image, &button, NULL});
            write_game_object(s, *n + 1, *n, (int[]){0}, (const component *[]){&renderer, &label, NULL});
        }
    }
    for (const char *line = s->unity.chars, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        if (*line == '-')
            hs_text_append(&s->plain, "---\n", 4);
        else if (*line != '%')
            hs_text_append(&s->plain, line, (size_t)(end + 1 - line));
    }
}

static double our_load(void *work) {
    const scene *s = work;
    const double start = cpu_seconds();
    hs_world *world = parse_world("tests/bench/generated.unity", &s->unity);
    const double seconds = cpu_seconds() - start;
    size_t handlers = 0;
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node))
        handlers += hs_node_has(world, node, HS_HANDLES);
    REQUIRE(hs_world_node_count(world) == s->game_objects);
    REQUIRE(handlers == s->game_objects / (1 + 2 * IN_A_PANEL) * IN_A_PANEL);
    hs_world_destroy(world);
    return seconds;
}

static double peer_load(void *work) {
    const scene *s = work;
    const double start = cpu_seconds();
    yaml_parser_t parser;
    REQUIRE(yaml_parser_initialize(&parser));
    yaml_parser_set_input_string(&parser, (const unsigned char *)s->plain.chars, s->plain.length);
    size_t documents = 0;
    for (yaml_event_type_t type = YAML_NO_EVENT; type != YAML_STREAM_END_EVENT;) {
        yaml_event_t event;
        REQUIRE(yaml_parser_parse(&parser, &event));
        type = event.type;
        documents += type == YAML_DOCUMENT_START_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    REQUIRE(documents == s->documents);
    return cpu_seconds() - start;
}

timing time_unity_load(void) {
    scene s = {.documents = 0};
    write_scene(&s);
    timing result = alternate(ROUNDS, our_load, peer_load, &s);
    snprintf(result.agreement, sizeof result.agreement, "%zu GameObjects in %zu documents", s.game_objects,
             s.documents);
    hs_text_free(&s.unity);
    hs_text_free(&s.plain);
    return result;
}
