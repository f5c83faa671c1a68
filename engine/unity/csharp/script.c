#include "unity/csharp/script.h"

#include "core/file.h"
#include "unity/csharp/builtins.h"
#include "unity/csharp/lookup.h"

enum { MOST_PARTS = 256 };

// The scripts that have been put together, by the address of a class's declaration, or of a file that has none.
typedef struct shelf {
    HS_ARRAY(const hs_cs_script *) scripts;
    hs_map by_address;
} shelf;

typedef struct gatherer {
    hs_project_cache *project;
    hs_cs_script script;
    const hs_cs_class *parts[MOST_PARTS];
    hs_text gap;
} gatherer;

static void release(void *block, const hs_allocator *allocator) {
    shelf *s = block;
    HS_RELEASE(allocator, &s->scripts);
    hs_map_free(allocator, &s->by_address);
}

static const hs_project_store STORE = {.size = sizeof(shelf), .release = release};

static void note_fault(gatherer *g, const hs_cs_file *file) {
    if (file->is_outlined || g->gap.length > 0)
        return;
    hs_text_printf(&g->gap, "%s could not all be read, since %s", hs_path_base(file->path), file->fault.cause);
    if (file->fault.line > 1)
        hs_text_printf(&g->gap, " (line %d)", file->fault.line);
}

// False if it was there already, as in a circle of bases, or if there is no room.
static bool add_part(gatherer *g, const hs_cs_class *part) {
    for (uint32_t i = 0; i < g->script.part_count; i++)
        if (g->parts[i] == part)
            return false;
    note_fault(g, part->file);
    if (g->script.part_count == MOST_PARTS) {
        hs_text_add(&g->gap, g->gap.length ? "" : "it has too many parts and bases");
        return false;
    }
    g->parts[g->script.part_count++] = part;
    return true;
}

static hs_status add_other_parts(gatherer *g, const hs_cs_class *class) {
    hs_cs_search search = {.scope = CS_DECLARING, .word = class->name, .file = class->file};
    while (search.file) {
        note_fault(g, search.file);
        CS_EACH (hs_cs_class, part, search.file->classes)
            if (hs_cs_same_class(part, class))
                add_part(g, part);
        HS_TRY(hs_cs_search_on(g->project, &search));
    }
    if (search.unread && g->gap.length == 0)
        hs_text_printf(&g->gap, "%s is partial, and %s could not be read", class->name, hs_path_base(search.unread));
    return HS_OK;
}

static bool is_named_like_an_interface(const char *name) {
    return name[0] == 'I' && name[1] >= 'A' && name[1] <= 'Z';
}

// Adds the interfaces that the part lists, and sets `base` if it lists a class.
static hs_status read_heading(gatherer *g, const hs_cs_class *part, const hs_cs_class **base, const char **outer) {
    CS_EACH (hs_cs_name, listed, part->bases) {
        const hs_cs_type type = hs_cs_without_alias(part->file, listed->type);
        const bool may_be_class = listed == part->bases && !part->is_interface;
        const hs_cs_class *found;
        HS_TRY(hs_cs_look_up(g->project, part, listed->type, may_be_class, &found));
        if (found && found->is_interface)
            add_part(g, found);
        else if (found && may_be_class)
            *base = found;
        else if (may_be_class && (!*outer || is_named_like_an_interface(*outer)))
            *outer = type.name;
    }
    return HS_OK;
}

static hs_status gather_parts(gatherer *g, const hs_cs_class *class) {
    for (uint32_t read = 0; class;) {
        if (!add_part(g, class)) {
            hs_text_add(&g->gap, g->gap.length ? "" : "its bases could not be followed");
            return HS_OK;
        }
        if (class->is_partial)
            HS_TRY(add_other_parts(g, class));
        const char *outer = NULL;
        for (class = NULL; read < g->script.part_count; read++)
            HS_TRY(read_heading(g, g->parts[read], &class, &outer));
        g->script.outer_base = outer;
    }
    if (g->script.outer_base && !hs_cs_is_builtin(g->script.outer_base) && g->gap.length == 0)
        hs_text_printf(&g->gap, "its base class %s is not in the project", g->script.outer_base);
    return HS_OK;
}

static hs_status list_members(gatherer *g) {
    hs_arena *arena = &g->project->arena;
    hs_cs_script *script = &g->script;
    size_t method_room = 0, field_room = 0;
    for (uint32_t i = 0; i < script->part_count; i++) {
        CS_EACH (hs_cs_method, method, g->parts[i]->methods)
            method_room += sizeof(const hs_cs_method *);
        CS_EACH (hs_cs_field, field, g->parts[i]->fields)
            field_room += sizeof(const hs_cs_field *);
    }
    const hs_cs_method **methods = hs_arena_allocate(arena, method_room);
    const hs_cs_field **fields = hs_arena_allocate(arena, field_room);
    script->parts = hs_arena_copy(arena, g->parts, script->part_count * sizeof(const hs_cs_class *));
    if (!methods || !fields || !script->parts)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < script->part_count; i++) {
        CS_EACH (hs_cs_method, method, g->parts[i]->is_interface ? NULL : g->parts[i]->methods)
            methods[script->method_count++] = method;
        CS_EACH (hs_cs_field, field, g->parts[i]->is_interface ? NULL : g->parts[i]->fields)
            fields[script->field_count++] = field;
    }
    script->methods = methods;
    script->fields = fields;
    return HS_OK;
}

static hs_status list_ancestors(gatherer *g) {
    enum { DEEPEST_BUILTIN = 16 };
    hs_cs_script *script = &g->script;
    size_t room = (size_t)script->part_count + DEEPEST_BUILTIN;
    for (uint32_t i = 0; i < script->part_count; i++)
        CS_EACH (hs_cs_name, base, g->parts[i]->bases)
            room++;
    const char **names = hs_arena_allocate(&g->project->arena, room * sizeof(const char *));
    if (!names)
        return HS_ERROR_MEMORY;
    for (uint32_t i = 0; i < script->part_count; i++) {
        names[script->ancestor_count++] = g->parts[i]->name;
        CS_EACH (hs_cs_name, base, g->parts[i]->bases)
            names[script->ancestor_count++] = base->text;
    }
    for (const char *base = script->outer_base; base && script->ancestor_count < room; base = hs_cs_builtin_base(base))
        names[script->ancestor_count++] = base;
    script->ancestors = names;
    return HS_OK;
}

static size_t stem_length(const hs_cs_file *file) {
    return strlen(hs_path_base(file->path)) - strlen(".cs");
}

static hs_status gather(gatherer *g, const hs_cs_file *file, const hs_cs_class *class, const hs_cs_script **out) {
    hs_arena *arena = &g->project->arena;
    g->script.path = file->path;
    g->script.name = class ? class->name : hs_arena_string(arena, hs_path_base(file->path), stem_length(file));
    note_fault(g, file);
    if (!class && g->gap.length == 0)
        hs_text_printf(&g->gap, "%s has no class of that name", hs_path_base(file->path));
    HS_TRY(gather_parts(g, class));
    HS_TRY(list_members(g));
    HS_TRY(list_ancestors(g));
    HS_TRY(hs_text_status(&g->gap));
    g->script.gap = g->gap.length ? hs_arena_string(arena, g->gap.chars, g->gap.length) : NULL;
    *out = hs_arena_copy(arena, &g->script, sizeof g->script);
    return *out && g->script.name && (g->script.gap || !g->gap.length) ? HS_OK : HS_ERROR_MEMORY;
}

// `class` is null for a file in which none was found.
static hs_status script_for(hs_project_cache *project, const hs_cs_file *file, const hs_cs_class *class,
                            const hs_cs_script **out) {
    void *block;
    HS_TRY(hs_project_keep(project, &STORE, &block));
    shelf *s = block;
    const uint64_t address = class ? (uintptr_t) class : (uintptr_t)file;
    if (hs_map_get(&s->by_address, address) == HS_NONE) {
        gatherer g = {.project = project, .gap.allocator = project->arena.allocator};
        const hs_cs_script *made = NULL;
        const hs_status status = gather(&g, file, class, &made);
        hs_text_free(&g.gap);
        HS_TRY(status);
        HS_TRY(HS_PUSH(&project->arena.allocator, &s->scripts, made));
        HS_TRY(hs_map_put(&project->arena.allocator, &s->by_address, address, s->scripts.count - 1));
    }
    *out = s->scripts.items[hs_map_get(&s->by_address, address)];
    return HS_OK;
}

// The class that is named like the file; or else, as newer versions of Unity allow, the only one that could be it.
static const hs_cs_class *main_class(const hs_cs_file *file) {
    const hs_cs_class *only = NULL;
    size_t candidates = 0;
    CS_EACH (hs_cs_class, class, file->classes) {
        if (class->outer || class->arity > 0 || class->is_interface)
            continue;
        if (strlen(class->name) == stem_length(file) &&
            strncmp(class->name, hs_path_base(file->path), stem_length(file)) == 0)
            return class;
        candidates += class->bases || class->is_partial;
        only = class->bases || class->is_partial ? class : only;
    }
    return candidates == 1 ? only : NULL;
}

hs_status hs_cs_script_of(hs_project_cache *project, const char *guid, const hs_cs_script **out) {
    const char *path;
    const hs_cs_file *file = NULL;
    *out = NULL;
    HS_TRY(hs_project_find(project, guid, &path));
    if (path)
        HS_TRY(hs_cs_file_at(project, path, &file));
    return file ? script_for(project, file, main_class(file), out) : HS_OK;
}

hs_status hs_cs_script_named(hs_project_cache *project, const hs_cs_class *from, hs_cs_type type,
                             const hs_cs_script **out) {
    const hs_cs_class *class;
    *out = NULL;
    HS_TRY(hs_cs_look_up(project, from, type, true, &class));
    return class ? script_for(project, class->file, class, out) : HS_OK;
}

bool hs_cs_is_a(const hs_cs_script *script, const char *class) {
    for (uint32_t i = 0; script && i < script->ancestor_count; i++)
        if (script->ancestors[i][0] == class[0] && strcmp(script->ancestors[i], class) == 0)
            return true;
    return false;
}

const hs_cs_method *hs_cs_method_named(const hs_cs_script *script, const char *name, int parameter_count) {
    for (uint32_t i = 0; script && i < script->method_count; i++) {
        const hs_cs_method *method = script->methods[i];
        const bool count_fits = parameter_count < 0 || method->parameter_count == (uint32_t)parameter_count;
        if (count_fits && method->name[0] == name[0] && strcmp(method->name, name) == 0)
            return method;
    }
    return NULL;
}

const hs_cs_field *hs_cs_field_named(const hs_cs_script *script, const char *name) {
    for (uint32_t i = 0; script && i < script->field_count; i++)
        if (script->fields[i]->name[0] == name[0] && strcmp(script->fields[i]->name, name) == 0)
            return script->fields[i];
    return NULL;
}
