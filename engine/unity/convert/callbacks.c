// A script's trigger callbacks, and the methods that were probably meant to be.
#include "unity/convert/colliders.h"
#include "unity/csharp/evidence.h"

#include <ctype.h>

enum { MOST_TAGS = 16, LONGEST_NAME = 24, MOST_TYPOS = 2 };

// The 3D name of each kind, and then the 2D one.
static const char *const NAMES[][2] = {
    {"OnTriggerEnter", "OnTriggerEnter2D"}, {"OnTriggerStay", "OnTriggerStay2D"}, {"OnTriggerExit", "OnTriggerExit2D"}};

static const char *parameter_type(const hs_cs_method *method) {
    return method->parameter_count == 1 && !method->parameters->type.is_array ? method->parameters->type.name : "";
}

// Unity also calls one that takes nothing, or a class that the collider's is derived from.
static bool takes_the_collider(const hs_cs_method *method, bool flat) {
    const char *classes =
        flat ? " Collider2D Behaviour Component Object object " : " Collider Component Object object ";
    return method->parameter_count == 0 || (method->parameter_count == 1 && !method->parameters->type.is_array &&
                                            hs_cs_listed(classes, method->parameters->type.name));
}

// Copies the name without any "2D" or "3D". True if it had the first.
static bool drop_dimension(const char *name, char bare[LONGEST_NAME + 1]) {
    bool flat = false;
    size_t length = 0;
    for (; *name && length < LONGEST_NAME; name++) {
        if ((*name == '2' || *name == '3') && tolower((unsigned char)name[1]) == 'd')
            flat |= *name++ == '2';
        else
            bare[length++] = *name;
    }
    bare[length] = '\0';
    return flat;
}

// False for a method that has nothing to do with triggers.
static bool classify(const hs_cs_method *method, hs_callback *out) {
    char bare[LONGEST_NAME + 1];
    if (tolower((unsigned char)method->name[0]) != 'o' || method->is_static || method->is_explicit)
        return false;
    const bool named_flat = drop_dimension(method->name, bare);
    const bool takes_flat = strcmp(parameter_type(method), "Collider2D") == 0;
    const bool takes_a_collider = takes_flat || strcmp(parameter_type(method), "Collider") == 0;
    for (size_t kind = 0; kind < HS_COUNT(NAMES); kind++) {
        hs_suggestion near = {.word = bare};
        if (takes_a_collider)
            hs_suggestion_consider(&near, NAMES[kind][0]);
        const bool has_typos = near.best && near.distance <= MOST_TYPOS;
        if (strcmp(method->name, NAMES[kind][named_flat]) == 0) {
            *out = (hs_callback){.flat = named_flat};
            out->fault = takes_the_collider(method, named_flat) ? HS_CALLBACK_SOUND : HS_CALLBACK_WRONG_PARAMETER;
            return true;
        }
        if (has_typos || (hs_same_word(bare, NAMES[kind][0]) && method->parameter_count <= 1)) {
            const bool flat = named_flat || takes_flat;
            *out = (hs_callback){.meant = NAMES[kind][flat], .fault = HS_CALLBACK_MISSPELT, .flat = flat};
            return true;
        }
    }
    return false;
}

// Whether the script's own code calls the method, or hands it to something that does.
static bool is_called(const hs_cs_script *script, const hs_cs_method *method) {
    for (uint32_t i = 0; i < script->method_count; i++) {
        const hs_cs_method *caller = script->methods[i];
        for (const hs_cs_token *at = caller->body.first; at < caller->body.end; at++)
            if (strcmp(at->text, method->name) == 0 && strcmp(caller->name, method->name) != 0)
                return true;
    }
    return false;
}

// Whether Unity finds one of that name among the first `count` methods.
static bool has_sound(const hs_cs_script *script, uint32_t count, const char *name, bool flat) {
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(script->methods[i]->name, name) == 0 && takes_the_collider(script->methods[i], flat))
            return true;
    return false;
}

static hs_status take_tags(hs_conversion *c, const hs_cs_method *method, hs_callback *out) {
    const char *tags[MOST_TAGS];
    const hs_cs_token *end = method->body.end;
    for (const hs_cs_token *at = hs_cs_next_tag_test(method->body.first, end); at;
         at = hs_cs_next_tag_test(at + 1, end)) {
        size_t place = 0;
        while (place < out->tag_count && strcmp(tags[place], at->text) != 0)
            place++;
        if (place == MOST_TAGS) { // some of them would mislead
            out->tag_count = 0;
            return HS_OK;
        }
        tags[place] = at->text;
        out->tag_count += place == out->tag_count;
    }
    out->tags = out->tag_count ? hs_arena_copy(c->draft.arena, tags, out->tag_count * sizeof *tags) : NULL;
    return out->tags || !out->tag_count ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status add_callback(hs_conversion *c, const hs_cs_method *method, hs_callback callback) {
    HS_TRY(take_tags(c, method, &callback));
    hs_text path = {.allocator = *c->importer->allocator};
    hs_shown_path(c->importer, method->owner->file->path, &path);
    callback.file = path.failed ? NULL : hs_arena_string(c->draft.arena, hs_text_chars(&path), path.length);
    hs_text_free(&path);
    EDIT(hs_callbacks, all, c, HS_CALLBACKS);
    hs_callback *items = hs_arena_allocate(c->draft.arena, (all->count + 1) * sizeof *items);
    if (!items || !callback.file)
        return HS_ERROR_MEMORY;
    for (size_t i = 0; i < all->count; i++)
        items[i] = all->items[i];
    items[all->count++] = callback;
    all->items = items;
    return HS_OK;
}

static hs_status note_unread(hs_conversion *c, const hs_script_facts *script) {
    const bool can_be_told = c->node->has_collider || c->draft.present & HS_BODIES;
    if (!can_be_told || c->node->in_ngui)
        return HS_OK;
    EDIT(hs_callbacks, all, c, HS_CALLBACKS);
    if (!all->unread)
        all->unread = script->name ? script->name : "A script that is not in the project";
    return HS_OK;
}

hs_status hs_convert_callbacks(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    const hs_cs_script *source = script->source;
    if (object->class == U_SCRIPT && (source ? source->gap != NULL : script->kind == U_UNKNOWN))
        HS_TRY(note_unread(c, script));
    for (uint32_t i = 0; source && i < source->method_count; i++) {
        const hs_cs_method *method = source->methods[i];
        hs_callback callback;
        if (!classify(method, &callback))
            continue;
        const char *meant = callback.meant ? callback.meant : method->name;
        const bool is_sound = callback.fault == HS_CALLBACK_SOUND, called = is_called(source, method);
        const bool is_hidden = has_sound(source, is_sound ? i : source->method_count, meant, callback.flat);
        // A method that overrides one of a class that was not read may be called from there.
        if (is_hidden || (!is_sound && (called || (method->is_override && source->gap))))
            continue;
        callback.script = source->name;
        callback.method = method->name;
        callback.line = method->line;
        callback.doubtful = called || cs_is_conditional(method);
        HS_TRY(add_callback(c, method, callback));
    }
    return HS_OK;
}
