// The bytes are read by themselves, and then as the script of a small scene, so that they are bound and run too.
#include "fuzz/exercise.h"

#include "unity/csharp/evidence.h"

#include <stdio.h>
#include <stdlib.h>

#define GUID "00000000000000000000000000000001"
#define NODE(id, name, parent)                                                                                         \
    "--- !u!1 &" id "0\nGameObject:\n  m_Name: " name "\n--- !u!224 &" id "1\nRectTransform:\n"                        \
    "  m_GameObject: {fileID: " id "0}\n  m_Father: {fileID: " parent "}\n"
#define SCRIPT(id, node, guid)                                                                                         \
    "--- !u!114 &" id "\nMonoBehaviour:\n  m_GameObject: {fileID: " node "}\n"                                         \
    "  m_Script: {fileID: 11500000, guid: " guid ", type: 3}\n"

// clang-format off
static const char SCENE[] =
    NODE("1", "Canvas", "0") "--- !u!223 &12\nCanvas:\n  m_GameObject: {fileID: 10}\n"
    SCRIPT("13", "10", "dc42784cf147c0c48a680349fa168899")
    NODE("2", "Play", "11") SCRIPT("22", "20", "fe87c0e1cc204ed48ad3b37840f39efc")
    SCRIPT("23", "20", "4e29b1a8efbd4b44bb3f3716e73f07ff")
    "  m_OnClick: {m_PersistentCalls: {m_Calls: [{m_Target: {fileID: 14}, m_MethodName: Go, m_Mode: 6, m_CallState: 2}]}}\n"
    NODE("3", "Page", "11") "--- !u!225 &32\nCanvasGroup:\n  m_GameObject: {fileID: 30}\n"
    SCRIPT("14", "10", GUID)
    "  page: {fileID: 30}\n  play: {fileID: 23}\n  group: {fileID: 32}\n  other: {fileID: 14}\n"
    "  pages:\n  - {fileID: 20}\n  - {fileID: 30}\n  tabs:\n  - page: {fileID: 30}\n";
// clang-format on

static char folder[] = "/tmp/hitscope-fuzz-XXXXXX", source[64], meta[64], scene[64];

static void remove_project(void) {
    remove(source);
    remove(meta);
    remove(folder);
}

static void write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
}

static void make_project(void) {
    static const char META[] = "guid: " GUID "\n";
    if (!mkdtemp(folder) || atexit(remove_project) != 0)
        abort();
    snprintf(source, sizeof source, "%s/Menu.cs", folder);
    snprintf(meta, sizeof meta, "%s/Menu.cs.meta", folder);
    snprintf(scene, sizeof scene, "%s/Main.unity", folder);
    write_file(meta, META, strlen(META));
}

// What later stages take for granted about tokens.
static void check_tokens(hs_cs_range tokens) {
    for (const hs_cs_token *at = tokens.first; at < tokens.end; at++)
        if (cs_opens(at) && (at + at->span >= tokens.end || at[at->span].span != at->span || !cs_closes(at + at->span)))
            abort();
    if (tokens.first[-1].kind != CS_END || hs_cs_find(tokens.first, "never") != tokens.end)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hs_arena arena = {0};
    hs_cs_file file;
    const char *bytes = hs_arena_string(&arena, (const char *)data, size);
    if (bytes && hs_cs_read(bytes, size, &arena, &file) == HS_OK) {
        check_tokens(file.tokens);
        hs_cs_next_tag_test(file.tokens.first, file.tokens.end);
    }
    hs_arena_free(&arena);
    if (!source[0])
        make_project();
    write_file(source, data, size);
    exercise(try_to_load(scene, (const uint8_t *)SCENE, strlen(SCENE)));
    return 0;
}
