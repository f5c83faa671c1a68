// The project's settings: its age, sorting layers, gravity, time step and collision matrices.
#include "unity/importer.h"

#include "core/error.h"

enum { FIRST_MODERN_YEAR = 2019, MOST_SORTING_LAYERS = 255, MATRIX_DIGITS = HS_LAYER_COUNT * 8 };

// `bytes` stays empty if the file is not there.
static hs_status read_settings_file(const hs_importer *importer, const char *name, hs_text *path, hs_text *bytes) {
    hs_text_clear(path);
    hs_text_clear(bytes);
    hs_text_printf(path, "%s/ProjectSettings/%s", importer->project->root, name);
    HS_TRY(hs_text_status(path));
    const hs_status status = hs_path_is_file(path->chars) ? hs_read_file(path->chars, bytes, NULL) : HS_OK;
    if (status != HS_OK)
        hs_text_clear(bytes);
    return status == HS_ERROR_MEMORY ? status : HS_OK;
}

static bool has_old_prefab_keys(const hs_importer *importer) {
    HS_EACH (const hs_unity_object, object, &importer->expansions.items[0]->objects)
        if (u_has(object, U_m_PrefabInternal))
            return true;
    return false;
}

// Unity 6 calls itself 6000, so the numbers still compare. With no version, a file from before 2018.3 tells.
static hs_ordering find_ordering(const hs_importer *importer, const char *version_file) {
    static const char KEY[] = "m_EditorVersion: ";
    const char *version = strstr(version_file, KEY);
    const bool old = version
                         ? hs_u_int64(&(hs_value){.text = version + strlen(KEY)}, FIRST_MODERN_YEAR) < FIRST_MODERN_YEAR
                         : has_old_prefab_keys(importer);
    return old ? HS_ORDERING_CLASSIC : HS_ORDERING_MODERN;
}

static hs_status take_sorting_layers(hs_importer *importer, const hs_value *list) {
    const char *names[MOST_SORTING_LAYERS + 1];
    uint32_t count = 0;
    bool has_default = false;
    for (uint32_t i = 0; hs_u_item(list, i) && count < MOST_SORTING_LAYERS; i++) {
        const uint32_t id =
            (uint32_t)hs_u_int64(hs_u_member(hs_u_item(list, i), "uniqueID"), 0); // signed in scenes, unsigned here
        const char *name = id == 0 ? "Default" : hs_u_text(hs_u_member(hs_u_item(list, i), "name"));
        uint32_t place = 0;
        while (name && place < count && strcmp(names[place], name) != 0)
            place++;
        if (!name)
            continue;
        has_default |= strcmp(name, "Default") == 0;
        names[place] = name;
        count += place == count;
        HS_TRY(hs_map_put(importer->allocator, &importer->sorting_layer_by_id, id, place));
    }
    if (!has_default)
        names[count++] = "Default";
    importer->knows_sorting_layers = true;
    return hs_graph_set_sorting_layers(importer->graph, names, count, (hs_source){0}, importer->error);
}

// Little-endian words in hex, in which a set bit means that the two layers collide.
static void take_matrix(const char *digits, hs_layers ignored[HS_LAYER_COUNT]) {
    if (!digits || strspn(digits, "0123456789abcdefABCDEF") != MATRIX_DIGITS)
        return;
    for (int at = 0; at < MATRIX_DIGITS; at++) {
        const int layer = at / 8, nibble = (at % 8) ^ 1,
                  bits = digits[at] <= '9' ? digits[at] - '0' : (digits[at] | 0x20) - 'a' + 10;
        for (int bit = 0; bit < 4; bit++) {
            ignored[layer] |= (hs_layers) !(bits >> bit & 1) << (nibble * 4 + bit);
            ignored[nibble * 4 + bit] |= (hs_layers) !(bits >> bit & 1) << layer;
        }
    }
}

static void take_time_step(const hs_value *step, hs_settings *settings) {
    // Unity 6 writes it as a count of ticks and their rate.
    const hs_value *rate = hs_u_member(step, "m_Rate");
    const float ticks = hs_u_float(hs_u_member(step, "m_Count"), 0) * hs_u_float(hs_u_member(rate, "m_Denominator"), 1);
    const float seconds = rate ? ticks / hs_u_float(hs_u_member(rate, "m_Numerator"), 1) : hs_u_float(step, 0.02F);
    if (seconds >= 1e-4F && seconds <= 1)
        settings->steps_per_second = roundf(100 / seconds) / 100;
}

static hs_status take_settings(hs_importer *importer, const hs_unity_object *object) {
    hs_settings *settings = &importer->graph->settings;
    if (object->class == U_PHYSICS_SETTINGS) {
        settings->gravity = hs_u_vec3(hs_u_field(object, U_m_Gravity), settings->gravity);
        take_matrix(hs_u_text(hs_u_field(object, U_m_LayerCollisionMatrix)), settings->ignore_collisions);
    } else if (object->class == U_PHYSICS2D_SETTINGS) {
        settings->gravity2d = hs_u_vec2(hs_u_field(object, U_m_Gravity), settings->gravity2d);
        take_matrix(hs_u_text(hs_u_field(object, U_m_LayerCollisionMatrix)), settings->ignore_collisions2d);
    } else if (object->class == U_TIME_SETTINGS) {
        take_time_step(hs_u_field(object, U_Fixed_Timestep), settings);
    }
    return object->class == U_TAG_SETTINGS ? take_sorting_layers(importer, hs_u_field(object, U_m_SortingLayers))
                                           : HS_OK;
}

static hs_status read_all(hs_importer *importer, hs_text *path, hs_text *bytes, hs_unity_objects *objects) {
    static const char *const files[] = {"TagManager.asset", "DynamicsManager.asset", "Physics2DSettings.asset",
                                        "TimeManager.asset"};
    HS_TRY(read_settings_file(importer, "ProjectVersion.txt", path, bytes));
    importer->graph->settings.ordering = find_ordering(importer, hs_text_chars(bytes));
    importer->graph->settings.open_paused = true;
    for (size_t i = 0; i < HS_COUNT(files); i++) {
        HS_TRY(read_settings_file(importer, files[i], path, bytes));
        hs_error fault;
        const hs_unity_reader reader = {&importer->arena, &importer->keys, importer->logger, &fault};
        const hs_status status =
            bytes->length
                ? hs_read_unity_file(&reader, (hs_input){path->chars, bytes->chars, bytes->length}, 0, objects)
                : HS_OK;
        if (status == HS_ERROR_MEMORY)
            return status;
        if (status != HS_OK)
            hs_warn(importer->logger, (hs_source){path->chars, fault.line, fault.column},
                    "its defaults are used, because %s", fault.message);
    }
    HS_EACH (const hs_unity_object, object, objects)
        HS_TRY(take_settings(importer, object));
    return HS_OK;
}

hs_status hs_read_project_settings(hs_importer *importer) {
    hs_text path = {.allocator = *importer->allocator}, bytes = path;
    hs_unity_objects objects = {0};
    const hs_status status = read_all(importer, &path, &bytes, &objects);
    hs_text_free(&path);
    hs_text_free(&bytes);
    HS_RELEASE(importer->allocator, &objects);
    return status;
}

const char *hs_sorting_layer_of(hs_conversion *c, const hs_unity_object *object) {
    const uint32_t id = (uint32_t)hs_u_int64(hs_u_field(object, U_m_SortingLayerID), 0);
    const uint32_t place = hs_map_get(&c->importer->sorting_layer_by_id, id);
    if (id != 0 && !c->importer->knows_sorting_layers && !c->draft.def.approximate)
        c->draft.def.approximate = "its sorting layer is unknown, without TagManager.asset";
    return place == HS_NONE ? "Default" : c->importer->graph->sorting_layers.items[place];
}
