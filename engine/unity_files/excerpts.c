// The lines of the wanted keys are copied out and parsed as a document of their own. So the values' line numbers are
// not those of the file, and cannot be cited.
#include "unity_files/excerpts.h"

#include "core/yaml.h"
#include "unity_files/lines.h"

#include <stdlib.h>
#include <string.h>

// An object's own keys are indented by this many spaces.
enum { INDENT = 2 };

// It passes over empty lines too.
static const char *next_line(const char *line) {
    line += strcspn(line, "\r\n");
    return line + strspn(line, "\r\n");
}

// The first from this line on; or else the end of the text.
static const char *find_header(const char *line) {
    while (*line && strncmp(line, HS_OBJECT_HEADER, strlen(HS_OBJECT_HEADER)) != 0)
        line = next_line(line);
    return line;
}

// A header reads "--- !u!114 &11400000": the class, and then the id.
bool hs_asset_next(const hs_text *bytes, hs_asset_object *object) {
    const char *header = find_header(object->end ? object->end : hs_text_chars(bytes));
    if (!*header)
        return false;
    char *after_class;
    object->class = (int)(strtol(header + strlen(HS_OBJECT_HEADER), &after_class, 10) & INT32_MAX);
    object->id = strtoll(after_class + strspn(after_class, " &"), NULL, 10);
    object->start = next_line(header);
    object->end = find_header(object->start);
    return true;
}

// The items of a list are indented no further than its key, but start with a dash.
static bool has_top_level_key(const char *line) {
    return strspn(line, " ") == INDENT && line[INDENT] != '-';
}

static bool starts_with_key(const char *text, const char *key) {
    return *text == *key && strncmp(text, key, strlen(key)) == 0 && text[strlen(key)] == ':';
}

// `keys` ends with null, or is null.
static bool starts_with_any(const char *text, const char *const *keys) {
    for (; keys && *keys; keys++)
        if (starts_with_key(text, *keys))
            return true;
    return false;
}

const char *hs_asset_raw_value(const hs_asset_object *object, const char *key) {
    for (const char *line = object->start; line < object->end; line = next_line(line))
        if (has_top_level_key(line) && starts_with_key(line + INDENT, key))
            return line + INDENT + strlen(key) + 1;
    return NULL;
}

// A key's lines run on until the next top-level key.
static void gather_lines(const hs_asset_object *object, hs_asset_query query, hs_text *kept) {
    bool is_wanted = false;
    for (const char *line = object->start; line < object->end;) {
        const char *next = next_line(line);
        if (has_top_level_key(line))
            is_wanted = starts_with_any(line + INDENT, query.keys);
        const char *text = line + strspn(line, " ");
        if (is_wanted && !starts_with_any(text, query.unwanted))
            hs_text_append(kept, line, (size_t)(next - line));
        line = next;
    }
}

// An asset that is missing or damaged is no reason to refuse the scene that uses it.
static hs_status only_if_out_of_memory(hs_status status) {
    return status == HS_ERROR_MEMORY ? status : HS_OK;
}

static hs_status parse_or_null(hs_input input, hs_arena *arena, const hs_value **out) {
    *out = NULL;
    hs_value *value = hs_arena_allocate(arena, sizeof *value);
    if (!value)
        return HS_ERROR_MEMORY;
    const hs_status status = hs_yaml_parse_part(input, 1, arena, value, NULL);
    if (status == HS_OK)
        *out = value;
    return only_if_out_of_memory(status);
}

static hs_status recall_or_parse(const hs_text *kept, hs_memo *memo, hs_arena *arena, const hs_value **out) {
    enum { WHOLE_EXCERPT = 1 }; // the same lines, as one field of a skim, give an entry and not a map
    const uint64_t hash = memo ? hs_hash_combine(hs_hash_bytes(kept->chars, kept->length), WHOLE_EXCERPT) : 0;
    *out = memo ? hs_memo_find(memo, hash) : NULL;
    if (*out)
        return HS_OK;
    HS_TRY(parse_or_null((hs_input){.name = "", .bytes = kept->chars, .size = kept->length}, arena, out));
    return memo && *out ? hs_memo_keep(memo, hash, *out) : HS_OK;
}

static bool is_asked_for(const hs_asset_object *object, hs_asset_query query) {
    return object->class == query.class && (query.id == 0 || object->id == query.id);
}

hs_status hs_asset_parse(const hs_text *bytes, hs_asset_query query, hs_arena *arena, const hs_value **out) {
    hs_text kept = {.allocator = arena->allocator};
    *out = NULL;
    for (hs_asset_object object = {0}; kept.length == 0 && hs_asset_next(bytes, &object);)
        if (is_asked_for(&object, query))
            gather_lines(&object, query, &kept);
    hs_status status = hs_text_status(&kept);
    if (status == HS_OK && kept.length > 0)
        status = recall_or_parse(&kept, query.memo, arena, out);
    hs_text_free(&kept);
    return status;
}

hs_status hs_asset_parse_object(const hs_asset_object *object, hs_asset_query query, hs_arena *arena,
                                const hs_value **out) {
    static const hs_value NO_KEYS = {.kind = HS_VALUE_MAP};
    hs_text kept = {.allocator = arena->allocator};
    gather_lines(object, query, &kept);
    *out = kept.failed ? NULL : &NO_KEYS;
    hs_status status = hs_text_status(&kept);
    if (status == HS_OK && kept.length > 0)
        status = recall_or_parse(&kept, query.memo, arena, out);
    hs_text_free(&kept);
    return status;
}

hs_status hs_asset_read(const char *path, hs_asset_query query, hs_arena *arena, const hs_value **out) {
    hs_text bytes = {.allocator = arena->allocator};
    *out = NULL;
    if (!hs_path_is_file(path))
        return HS_OK;
    hs_status status = hs_read_file(path, &bytes, NULL);
    if (status == HS_OK)
        status = hs_asset_parse(&bytes, query, arena, out);
    hs_text_free(&bytes);
    return only_if_out_of_memory(status);
}

// A .meta file is small, and is plain YAML, so it is parsed whole.
hs_status hs_asset_read_meta(const char *path, const char *importer, hs_arena *arena, const hs_value **out) {
    hs_text name = {.allocator = arena->allocator};
    hs_text_printf(&name, "%s.meta", path);
    const hs_value *meta = NULL;
    hs_status status = hs_text_status(&name);
    if (status == HS_OK && hs_path_is_file(name.chars))
        status = parse_or_null((hs_input){.name = name.chars}, arena, &meta);
    hs_text_free(&name);
    *out = hs_u_member(meta, importer);
    return status;
}
