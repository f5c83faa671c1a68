// A program's insides: its files, names, namespaces and definitions, and the types that the language itself needs.
//
// Everything lives in one arena until the program is destroyed. Running out of memory does not return: it jumps to
// the nearest CS_PROTECT, as in Lua. Every function of csharp.h has one, so no jump passes through a host's frames.
#ifndef HS_CSHARP_TYPES_PROGRAM_H
#define HS_CSHARP_TYPES_PROGRAM_H

#include "core/arena.h"
#include "core/assert.h"
#include "csharp/csharp.h"

#include <plumbing/map.h>

#include <setjmp.h>
#include <string.h>

typedef struct cs_site cs_site;

typedef struct cs_file {
    const char *path;
    cs_place first_place, last_place;
    bool is_bound, is_plugin;
    HS_ARRAY(cs_definition *) definitions;

    // These are for inspection.h.
    const char *written;     // its text before the preprocessor; null if it has no #if
    const char *text;        // after it
    const char *whole;       // with the arms put back that can be; null until that is needed
    const char *parsed_text; // whichever of those two the program was made from
    const cs_node *syntax, *whole_syntax;
    bool is_flawless;       // as was found once
    uint32_t searches;      // that have gone through its text
    const uint8_t *triples; // see searches.c; may be null
} cs_file;

typedef struct cs_namespace {
    cs_name name; // null for the global one
    struct cs_namespace *outer;
    bool is_bound; // bound code has a part in it
} cs_namespace;

// What a name in a type's position means: at most one of the two.
typedef struct cs_meaning {
    cs_namespace *space;
    cs_type *type;
} cs_meaning;

typedef struct cs_import {
    cs_node *syntax;
    cs_progress progress;
    cs_meaning meaning;
} cs_import;

// A file or a namespace's braces, with the `using`s that hold there.
struct cs_region {
    cs_region *outer;
    cs_namespace *space;
    cs_file *file;
    HS_ARRAY(cs_import) imports;
};

typedef struct cs_part {
    cs_node *syntax;
    cs_region *region;
} cs_part;

// A type as it is written, in one part or several, before it is given type arguments.
struct cs_definition {
    cs_name name;
    uint32_t arity;
    unsigned modifiers;
    cs_namespace *space;
    cs_definition *outer;
    HS_ARRAY(cs_part) parts;
    cs_definition *namesake; // another of the same full name, as two assemblies may have
    bool is_bound;
};

// A class that has an extension method of some name.
typedef struct cs_extender {
    cs_definition *definition;
    struct cs_extender *next;
} cs_extender;

typedef struct cs_token {
    cs_token_kind kind;
    cs_place place;
    const char *start, *end;
    cs_name name;
} cs_token;

// A string that the source holds.
typedef struct cs_literal {
    const uint16_t *units;
    uint32_t length;
    uint32_t global; // where a machine keeps its copy
} cs_literal;

typedef struct cs_core {
    cs_type *primitives[CS_KIND_COUNT];
    cs_type *object, *string, *value_type, *enumeration, *delegate, *array, *type, *exception, *disposable;
    cs_type *index, *range, *tuple, *runtime, *frame;
    cs_type *nothing, *null, *unknown; // void; the literal's; and one for whatever is computed from an unknown
    cs_definition *nullable, *array_of, *list, *equatable, *task_of;
    cs_member *to_string, *equals, *hash_code, *invoke_all;
} cs_core;

// The tables that share `index`.
typedef enum cs_table {
    TABLE_NAMES,
    TABLE_SYMBOLS,
    TABLE_FILES,
    TABLE_NAMESPACES,
    TABLE_GAME_DEFINITIONS,
    TABLE_BOUND_DEFINITIONS,
    TABLE_EXTENDERS,
    TABLE_TYPES,
    TABLE_ARRAYS,
    TABLE_TUPLES,
    TABLE_UNKNOWN_TYPES,
    TABLE_TYPE_PARAMETERS,
    TABLE_METHODS,
    TABLE_OVERRIDES,
    TABLE_BINDINGS,
    TABLE_LITERALS,
    TABLE_CONSTANTS,
    TABLE_STORES,
} cs_table;

struct cs_program {
    hs_allocator allocator;
    hs_arena arena;
    hs_allocator lasting; // takes from the arena, and never returns null
    size_t bytes;
    jmp_buf *escape;
    bool is_spoiled;
    bool keeps_all_arms;

    // Keys are made from addresses, but nothing walks the index, so no result depends on them.
    hs_map index;
    HS_ARRAY(void *) indexed;

    HS_ARRAY(cs_file *) files;
    HS_ARRAY(cs_definition *) definitions;
    HS_ARRAY(cs_token) tokens; // of the parsers that are at work
    HS_ARRAY(cs_site *) sites;
    cs_types enums, game_types;
    cs_namespace global_space;
    cs_name absent_base;
    cs_core core;
    uint32_t global_count;
    int resolution_depth, binding_depth;
    uint32_t unparsed_count; // statements and declarations so far
};

// Runs the statement, unless the program is spoiled. Whatever it assigns to must be volatile.
#define CS_PROTECT(program, ...)                                                                                       \
    do {                                                                                                               \
        jmp_buf escape_;                                                                                               \
        jmp_buf *const outer_ = (program)->escape;                                                                     \
        (program)->escape = &escape_;                                                                                  \
        if (setjmp(escape_) == 0) {                                                                                    \
            if (!(program)->is_spoiled) {                                                                              \
                __VA_ARGS__;                                                                                           \
            }                                                                                                          \
        }                                                                                                              \
        (program)->escape = outer_;                                                                                    \
    } while (0)

// Gives zeros.
__attribute__((returns_nonnull)) void *hs_cs_take(cs_program *program, size_t size);
__attribute__((returns_nonnull)) void *hs_cs_make_room(cs_program *program, void *items, uint32_t count,
                                                       uint32_t *capacity, size_t item_size);

#define CS_NEW(program, type) ((type *)hs_cs_take(program, sizeof(type)))

// Adds to an HS_ARRAY that lives in the arena. The item must not itself add to that array.
#define CS_ADD(program, array, ...)                                                                                    \
    ((array)->items =                                                                                                  \
         hs_cs_make_room(program, (array)->items, (array)->count, &(array)->capacity, HS_ITEM_SIZE(array)),            \
     (array)->items[(array)->count] = (__VA_ARGS__), (void)(array)->count++)

static inline uint64_t cs_key_with(uint64_t key, const void *address) {
    return hs_hash_combine(key, (uintptr_t)address);
}

static inline uint64_t cs_key(cs_table table, const void *address, uint64_t more) {
    return hs_hash_combine(cs_key_with(table, address), more);
}

void *hs_cs_recall(const cs_program *program, uint64_t key);
void hs_cs_remember(cs_program *program, uint64_t key, void *thing);

cs_name hs_cs_intern(cs_program *program, const char *chars, size_t length);
cs_name hs_cs_name_of(cs_program *program, const char *string);
cs_name hs_cs_join_names(cs_program *program, const char *first, const char *second, const char *third);
// TOKEN_NAME, unless the name is a keyword.
cs_token_kind hs_cs_keyword_of(cs_name name);
const cs_literal *hs_cs_intern_literal(cs_program *program, const uint16_t *units, uint32_t length);
const cs_file *hs_cs_file_of(const cs_program *program, cs_place place);

static inline bool cs_spells(cs_name name, const char *spelling) {
    return name && strcmp(name, spelling) == 0;
}

// Enters a parsed file's namespaces and types.
void hs_cs_declare_file(cs_program *program, cs_file *file, cs_node *syntax);
cs_namespace *hs_cs_inner_namespace(const cs_program *program, const cs_namespace *outer, cs_name name);
// `container` is a namespace or a definition.
cs_definition *hs_cs_definition_in(const cs_program *program, const void *container, cs_name name, uint32_t arity,
                                   bool is_bound);

// Adds the .NET library's C# and binds its natives.
hs_status hs_cs_add_library(cs_program *program);

#endif
