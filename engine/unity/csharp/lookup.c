// C# takes the nearest of the classes with a name. Assemblies and global usings are not read, so a class that does not
// seem to be in view still counts when it is the only one.
#include "unity/csharp/lookup.h"

#include "unity/csharp/builtins.h"

// How near a class is. One in an enclosing namespace has that namespace's length added.
enum { NO_FIT = -1, OUT_OF_VIEW = 0, BY_USING = 1, IN_NAMESPACE = 2, NESTED = 4096 };

typedef struct choice {
    const hs_cs_class *from;
    hs_cs_type type;
    const hs_cs_class *best;
    int nearness;
    bool is_tied;
} choice;

bool hs_cs_same_class(const hs_cs_class *a, const hs_cs_class *b) {
    if (!a || !b)
        return a == b;
    return a->arity == b->arity && strcmp(a->name, b->name) == 0 && strcmp(a->space, b->space) == 0 &&
           hs_cs_same_class(a->outer, b->outer);
}

hs_cs_type hs_cs_without_alias(const hs_cs_file *file, hs_cs_type type) {
    CS_EACH (hs_cs_name, alias, file->aliases)
        if (!type.qualifier && strcmp(alias->text, type.name) == 0)
            return alias->type;
    return type;
}

static const char *last_name(const char *space) {
    return strrchr(space, '.') ? strrchr(space, '.') + 1 : space;
}

static int nearness_of(const choice *c, const hs_cs_class *class) {
    const char *qualifier = c->type.qualifier, *holder = class->outer ? class->outer->name : last_name(class->space);
    if (class->arity != c->type.arity || strcmp(class->name, c->type.name) != 0)
        return NO_FIT;
    if (qualifier)
        return strcmp(qualifier, holder) == 0 ? BY_USING : NO_FIT;
    if (!c->from)
        return OUT_OF_VIEW;
    for (const hs_cs_class *around = c->from; class->outer && around; around = around->outer)
        if (hs_cs_same_class(class->outer, around))
            return NESTED;
    if (class->outer)
        return OUT_OF_VIEW;
    const size_t length = strlen(class->space);
    if (length == 0 || (strncmp(c->from->space, class->space, length) == 0 && strchr(".", c->from->space[length])))
        return IN_NAMESPACE + (int)length;
    CS_EACH (hs_cs_name, used, c->from->file->usings)
        if (strcmp(used->text, class->space) == 0)
            return BY_USING;
    return OUT_OF_VIEW;
}

static void consider_file(choice *c, const hs_cs_file *file) {
    CS_EACH (hs_cs_class, class, file->classes) {
        const int nearness = nearness_of(c, class);
        if (nearness > c->nearness) {
            *c = (choice){.from = c->from, .type = c->type, .best = class, .nearness = nearness};
        } else if (c->best && nearness == c->nearness && class != c->best) {
            c->is_tied |= !(class->is_partial && hs_cs_same_class(class, c->best));
        }
    }
}

static hs_status consider_files(hs_project_cache *project, choice *c, hs_cs_scope scope) {
    for (hs_cs_search search = {.scope = scope, .word = c->type.name};;) {
        HS_TRY(hs_cs_search_on(project, &search));
        if (!search.file)
            return HS_OK;
        consider_file(c, search.file);
    }
}

hs_status hs_cs_look_up(hs_project_cache *project, const hs_cs_class *from, hs_cs_type type, bool thoroughly,
                        const hs_cs_class **out) {
    choice c = {.from = from, .type = from ? hs_cs_without_alias(from->file, type) : type, .nearness = NO_FIT};
    const bool is_builtin = hs_cs_is_builtin(c.type.name);
    if (from)
        consider_file(&c, from->file);
    if (c.nearness <= OUT_OF_VIEW)
        HS_TRY(consider_files(project, &c, CS_NAMED));
    if (c.nearness <= OUT_OF_VIEW && thoroughly && !is_builtin)
        HS_TRY(consider_files(project, &c, CS_DECLARING));
    const bool yields_to_unity =
        is_builtin && c.best && (c.nearness == OUT_OF_VIEW || hs_cs_is_unitys(project, c.best->file->path));
    *out = c.is_tied || yields_to_unity ? NULL : c.best;
    return HS_OK;
}
