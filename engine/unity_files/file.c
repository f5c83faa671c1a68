// A Unity file is a run of objects, each of which is a YAML document with a *header*, the name of its type, and a
// *body*:
//
//     --- !u!1 &100        the class and the id
//     GameObject:
//       m_Name: Play
//
// The file is cut at its headers. Each body is skimmed (see skim.h) and goes to libyaml by itself, so one that is
// damaged costs only that object. A body is parsed whole only if the skim fails, or if it is the last, where a file
// that was cut off would end. endings.c looks for the other signs of that.
#include "unity_files/file.h"

#include "core/assert.h"
#include "core/diagnose.h"
#include "core/error.h"
#include "unity_files/endings.h"
#include "unity_files/skim.h"

#include <hitscope/document.h>

#include <string.h>

// Every graphic has a component of this class, which holds nothing that matters, and which no call is ever made to.
enum { CANVAS_RENDERER = 222 };

// Unity's binary form has a zero within this many bytes of its start.
enum { BINARY_SIGN_BYTES = 20 };

// Room for the class and the id, each of 64 bits, and the word "stripped".
enum { LONGEST_HEADER = 96 };

// More than the first line, which names the version of YAML, ever has.
enum { FIRST_LINE_BYTES = 16 };

typedef struct file_reader {
    const hs_unity_reader *reader;
    const char *name;
    hs_unity_objects *out;
    hs_skimmer skimmer;
    hs_file_contents contents;
} file_reader;

bool hs_is_unity_text(const char *bytes, size_t size) {
    const size_t head = size < BINARY_SIGN_BYTES ? size : BINARY_SIGN_BYTES;
    return !memchr(bytes, '\0', head) && !hs_is_lfs_pointer(bytes, size);
}

// Whether objects of the class are read at all. It has a case for each, and any other number falls through.
static bool matters(hs_unity_class class) {
    switch (class) {
    case U_GAME_OBJECT:
    case U_TRANSFORM:
    case U_TIME_SETTINGS:
    case U_PHYSICS2D_SETTINGS:
    case U_CAMERA:
    case U_RIGIDBODY2D:
    case U_RIGIDBODY:
    case U_ARTICULATION_BODY:
    case U_PHYSICS_SETTINGS:
    case U_CIRCLE_COLLIDER2D:
    case U_POLYGON_COLLIDER2D:
    case U_BOX_COLLIDER2D:
    case U_MESH_COLLIDER:
    case U_BOX_COLLIDER:
    case U_COMPOSITE_COLLIDER2D:
    case U_EDGE_COLLIDER2D:
    case U_CAPSULE_COLLIDER2D:
    case U_TAG_SETTINGS:
    case U_ANIMATOR:
    case U_SCRIPT:
    case U_SPHERE_COLLIDER:
    case U_CAPSULE_COLLIDER:
    case U_CHARACTER_CONTROLLER:
    case U_TERRAIN_COLLIDER:
    case U_SORTING_GROUP:
    case U_SPRITE_RENDERER:
    case U_CANVAS:
    case U_RECT_TRANSFORM:
    case U_CANVAS_GROUP:
    case U_PREFAB_INSTANCE:
    case U_TILEMAP_COLLIDER2D:
    case U_TILEMAP:
    case U_TILEMAP_RENDERER:
    case U_GRID:
    case U_MESH:
    case U_SCENE_ROOTS:
        return true;
    }
    return false;
}

static hs_source source_at(const file_reader *f, int line) {
    return (hs_source){.file = f->name, .line = line, .column = 1};
}

// False if it is not a whole header.
static bool read_header(hs_line_cursor *c, hs_unity_object *object) {
    char text[LONGEST_HEADER] = "";
    const char *start = c->at + strlen(HS_OBJECT_HEADER);
    object->line = c->line;
    const size_t length = (size_t)(take_line(c) - start);
    memcpy(text, start, length < sizeof text ? length : sizeof text - 1);

    const int64_t class = hs_u_int64(&(hs_value){.text = text}, -1);
    if (class >= 0 && class <= INT32_MAX)
        object->class = (hs_unity_class) class;
    const char *ampersand = strchr(text, '&');
    if (ampersand)
        object->address = hs_u_int64(&(hs_value){.text = ampersand + 1}, 0);
    object->id = object->identity = (uint64_t)object->address;
    object->stripped = strstr(text, "stripped") != NULL;
    return class >= 0 && object->id != 0;
}

// ---- from a parsed body to an object's fields

static hs_unity_key key_of(const file_reader *f, const hs_value *entry) {
    return hs_find_key(f->reader->keys, entry->key, strlen(entry->key));
}

// A game's script saves fields under names of its own. Those that are lists or maps may lead to other objects, so they
// are gathered into one more field. There are at most `count`.
static hs_status take_own_fields(const file_reader *f, const hs_value *body, uint32_t count, hs_unity_object *object) {
    hs_value *items = hs_arena_allocate(f->reader->arena, count * sizeof *items);
    if (!items)
        return HS_ERROR_MEMORY;
    hs_value own = {.key = hs_key_text(U_own_fields), .kind = HS_VALUE_MAP, .items = items, .at = body->at};
    for (const hs_value *entry = body->items; entry < body->items + body->count; entry++)
        if (entry->kind != HS_VALUE_SCALAR && key_of(f, entry) == U_NO_KEY)
            items[own.count++] = *entry;
    HS_ASSERT(own.count <= count);
    object->fields[object->field_count++] = (hs_unity_field){.key = U_own_fields, .value = own};
    return HS_OK;
}

static bool refers_to_nothing(const hs_value *entry) {
    const hs_value *id = hs_u_member(entry, "fileID");
    return id && hs_u_int64(id, 0) == 0;
}

// A reference to nothing is left out, so that having a field means having something in it. Of a key that is written
// twice, the first counts.
static hs_status take_fields(const file_reader *f, const hs_value *body, hs_unity_object *object) {
    if (!body || body->kind != HS_VALUE_MAP)
        return HS_OK;
    const uint32_t most = body->count < U_NO_KEY ? body->count : U_NO_KEY;
    object->fields = hs_arena_allocate(f->reader->arena, most * sizeof *object->fields);
    if (!object->fields)
        return HS_ERROR_MEMORY;
    uint32_t unknown = 0;
    for (const hs_value *entry = body->items; entry < body->items + body->count; entry++) {
        const hs_unity_key key = key_of(f, entry);
        if (key == U_NO_KEY || key == U_own_fields)
            unknown++;
        else if (!u_has(object, key) && (key_is_marker(key) || !refers_to_nothing(entry)))
            object->fields[object->field_count++] = (hs_unity_field){.key = key, .value = *entry};
    }
    if (unknown == 0 || object->class != U_SCRIPT)
        return HS_OK;
    return take_own_fields(f, body, unknown, object);
}

// ---- parsing a body

// HS_ERROR_INVALID, with no message, if the kept lines are not YAML by themselves.
static hs_status read_skimmed(file_reader *f, hs_unity_object *object) {
    hs_value body;
    hs_error fault;
    const hs_status status = hs_parse_skimmed(&f->skimmer, f->name, &body, &fault);
    if (status == HS_OK)
        return take_fields(f, &body, object);
    if (status == HS_ERROR_INVALID || status == HS_ERROR_MEMORY)
        return status;
    return HS_FAIL(f->reader->error, status, source_at(f, object->line), "%s", fault.message);
}

static hs_status lose_object(const file_reader *f, hs_unity_object *object, hs_source source, const char *fault) {
    object->unreadable = true;
    return hs_report_lost(f->reader, (hs_lost_object){.id = object->id, .source = source, .fault = fault});
}

// The whole text tells what is wrong with an object, and whether the last one ends properly.
static hs_status read_whole(file_reader *f, const hs_line_cursor *start, const hs_line_cursor *end,
                            hs_unity_object *object) {
    hs_value typed; // a map from the type's name to the body
    hs_error fault;
    const hs_input text = {.name = f->name, .bytes = start->at, .size = (size_t)(end->at - start->at)};
    const hs_status status = hs_yaml_parse_part(text, start->line, f->reader->arena, &typed, &fault);
    if (status == HS_ERROR_MEMORY)
        return status;
    const bool parses = status == HS_OK;
    const bool has_type = parses && typed.kind == HS_VALUE_MAP && typed.count > 0;
    const bool is_last = end->at == end->end;
    const int last_line = end->line - 1;
    if (has_type && (typed.items[0].kind == HS_VALUE_MAP || !is_last))
        return take_fields(f, &typed.items[0], object);
    if (is_last && (parses || fault.line >= last_line))
        return hs_refuse_cut_off(f->reader, source_at(f, last_line), "it ends in the middle of an object");
    if (parses)
        return lose_object(f, object, source_at(f, object->line), "it has no fields");
    return lose_object(f, object, (hs_source){.file = f->name, .line = fault.line, .column = fault.column},
                       fault.message);
}

// Moves past the line after the header. True if it is only the type's name, as Unity writes it.
static bool take_type_line(hs_line_cursor *c) {
    if (at_header(c))
        return false;
    const char *start = c->at;
    const char *end = take_line(c);
    return end > start && end[-1] == ':';
}

static void move_to_header(hs_line_cursor *c) {
    while (!at_header(c))
        take_line(c);
}

static hs_status read_body(file_reader *f, hs_line_cursor *c, hs_unity_object *object) {
    const hs_line_cursor start = *c;
    const bool is_as_usual = take_type_line(c);
    const bool is_wanted = matters(object->class);
    if (is_wanted)
        HS_TRY(hs_skim(&f->skimmer, c, object->class));
    move_to_header(c);
    if (object->class == U_SCRIPT) {
        object->text = hs_arena_string(f->reader->arena, start.at, (size_t)(c->at - start.at));
        if (!object->text)
            return HS_ERROR_MEMORY;
    }
    const bool is_last = c->at == c->end;
    if (!is_wanted && !is_last)
        return HS_OK;
    if (is_as_usual && !is_last) {
        const hs_status status = read_skimmed(f, object);
        if (status != HS_ERROR_INVALID)
            return status;
    }
    return read_whole(f, &start, c, object);
}

// ---- the file

// Old files leave the word out of the header. Their stripped objects have only the keys that name the original.
static bool is_stripped(const hs_unity_object *object) {
    const bool has_original = u_has(object, U_m_PrefabParentObject) || u_has(object, U_m_CorrespondingSourceObject);
    const hs_unity_key usual_key = object->class == U_GAME_OBJECT ? U_m_Name : U_m_GameObject;
    return object->stripped || (has_original && !u_has(object, usual_key));
}

// A saved call may have any object as its target, so even those that are not kept are noted.
static hs_status keep_object(const file_reader *f, const hs_unity_object *object) {
    const hs_allocator *allocator = &f->reader->arena->allocator;
    const bool is_left_out = !matters(object->class) && (int)object->class != CANVAS_RENDERER;
    if ((object->stripped || is_left_out) && f->reader->unread_ids)
        HS_TRY(hs_map_put(allocator, f->reader->unread_ids, object->id, (uint32_t)object->class));
    return matters(object->class) ? HS_PUSH(allocator, f->out, *object) : HS_OK;
}

static hs_status refuse_header(const file_reader *f, const hs_line_cursor *after, int line) {
    if (after->at == after->end)
        return hs_refuse_cut_off(f->reader, source_at(f, line), "it ends in the middle of a header");
    return HS_FAIL(f->reader->error, HS_ERROR_INVALID, source_at(f, line), "this header lacks its class or its id");
}

static hs_status read_objects(file_reader *f, hs_line_cursor *c, uint32_t file) {
    while (c->at < c->end) {
        hs_unity_object object = {.file = file};
        if (!read_header(c, &object))
            return refuse_header(f, c, object.line);
        HS_TRY(read_body(f, c, &object));
        object.stripped = is_stripped(&object);
        HS_TRY(hs_note_object(f->reader, &f->contents, &object));
        HS_TRY(keep_object(f, &object));
    }
    const bool ends_line = c->end[-1] == '\n';
    return hs_check_ending(f->reader, &f->contents, source_at(f, c->line - 1), ends_line);
}

static bool is_utf16(hs_input input) {
    const char *end = input.bytes + input.size;
    return starts_with(input.bytes, end, "\xff\xfe") || starts_with(input.bytes, end, "\xfe\xff");
}

static hs_status check_form(const hs_unity_reader *reader, hs_input input) {
    const hs_source start = {.file = input.name, .line = 1, .column = 1};
    HS_TRY(hs_refuse_placeholder(input.name, input.bytes, input.size, reader->error));
    if (is_utf16(input))
        return HS_FAIL(reader->error, HS_ERROR_INVALID, start,
                       "this file is UTF-16, which Unity does not read either; save it as UTF-8");
    if (!hs_is_unity_text(input.bytes, input.size))
        return HS_FAIL(
            reader->error, HS_ERROR_INVALID, start,
            "this is a binary Unity file; set Asset Serialization to Force Text under Project Settings > Editor");
    const char *first_return = memchr(input.bytes, '\r', input.size < FIRST_LINE_BYTES ? input.size : FIRST_LINE_BYTES);
    if (first_return && first_return + 1 < input.bytes + input.size && !strchr("\r\n", first_return[1]))
        return HS_FAIL(reader->error, HS_ERROR_INVALID, start,
                       "its lines end in a carriage return alone; save it with LF or CRLF");
    return HS_OK;
}

// Moves to the first header. A file that has none was cut off, if it is empty or starts with YAML's "%" as Unity's do.
static hs_status find_first_header(const file_reader *f, hs_line_cursor *c) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (starts_with(c->at, c->end, BYTE_ORDER_MARK))
        c->at += strlen(BYTE_ORDER_MARK);
    const bool begins_well = c->at == c->end || *c->at == '%';
    move_to_header(c);
    if (c->at < c->end)
        return HS_OK;
    if (!begins_well)
        return HS_FAIL(f->reader->error, HS_ERROR_INVALID, source_at(f, 1),
                       "this is not a Unity file: it has no \"--- !u!\" header");
    const int last_line = c->line > 1 ? c->line - 1 : 1;
    return hs_refuse_cut_off(f->reader, source_at(f, last_line), "it ends before its first object");
}

hs_status hs_read_unity_file(const hs_unity_reader *reader, hs_input input, uint32_t file, hs_unity_objects *out) {
    HS_TRY(check_form(reader, input));
    hs_line_cursor c = {.at = input.bytes, .end = input.bytes + input.size, .line = 1};
    file_reader f = {.reader = reader,
                     .name = input.name,
                     .out = out,
                     .skimmer = hs_skimmer_for(reader),
                     .contents = {.kept = out, .first_kept = out->count}};
    HS_TRY(find_first_header(&f, &c));
    const hs_status status = read_objects(&f, &c, file);
    hs_skimmer_free(&f.skimmer);
    hs_map_free(&reader->arena->allocator, &f.contents.ids);
    return status;
}

bool hs_is_unity_path(const char *path) {
    return hs_ends_with(path, ".unity") || hs_ends_with(path, ".prefab");
}
