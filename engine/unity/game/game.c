#include "unity/game/game.h"

#include "unity/bindings/bindings.h"
#include "unity/import.h"

// A kit that has loaded more forgets them when it is given back, so that checking a large project stays small.
enum { MOST_KEPT_DOCUMENTS = 256 };

typedef struct unity_game {
    hs_game game;
    hs_project_cache index; // never changes
    atomic_flag is_locked;  // guards the pool
    hs_kit *pool;
} unity_game;

// What a project's cache knows of its game.
typedef struct link {
    bool was_sought;
    hs_game *game;
    hs_kit *owner; // of a kit's own cache
} link;

static void release_link(void *block, const hs_allocator *allocator) {
    (void)allocator;
    hs_game_release(((link *)block)->game);
}

static const hs_project_store STORE = {.size = sizeof(link), .release = release_link};

static hs_status link_of(hs_project_cache *project, link **out) {
    void *block;
    HS_TRY(hs_project_keep(project, &STORE, &block));
    *out = block;
    return HS_OK;
}

static void forget_documents(hs_kit *kit) {
    HS_EACH (hs_document *, document, &kit->documents)
        hs_document_release(*document);
    kit->documents.count = 0;
    hs_map_clear(&kit->document_by_path);
}

static void destroy_kit(hs_kit *kit) {
    const hs_allocator allocator = kit->project.arena.allocator;
    forget_documents(kit);
    HS_RELEASE(&allocator, &kit->documents);
    hs_map_free(&allocator, &kit->document_by_path);
    HS_RELEASE(&allocator, &kit->boot_files);
    hs_project_clear(&kit->project);
    if (kit->program)
        hs_cs_destroy_program(kit->program);
    hs_free(&allocator, kit, sizeof *kit);
}

static void destroy_game(hs_game *base) {
    unity_game *game = (unity_game *)base;
    const hs_allocator allocator = game->index.arena.allocator;
    while (game->pool) {
        hs_kit *kit = game->pool;
        game->pool = kit->next;
        destroy_kit(kit);
    }
    hs_project_clear(&game->index);
    hs_free(&allocator, game, sizeof *game);
}

static hs_status create_game(const hs_project_cache *project, hs_game **out) {
    unity_game *game = hs_allocate_zeroed(&project->arena.allocator, sizeof *game);
    if (!game)
        return HS_ERROR_MEMORY;
    atomic_init(&game->game.users, 1);
    atomic_flag_clear(&game->is_locked);
    game->game.create_runtime = hs_create_director;
    game->game.destroy = destroy_game;
    game->index.arena.allocator = project->arena.allocator;
    const hs_status status = hs_project_copy_index(&game->index, project);
    if (status == HS_OK)
        *out = &game->game;
    else
        destroy_game(&game->game);
    return status;
}

hs_status hs_game_of(hs_project_cache *project, hs_game **out) {
    link *known;
    HS_TRY(link_of(project, &known));
    if (!known->was_sought) {
        bool has_sources;
        HS_TRY(hs_has_game_sources(project, &has_sources));
        if (has_sources)
            HS_TRY(create_game(project, &known->game));
        known->was_sought = true;
    }
    *out = known->game;
    return HS_OK;
}

// The pool is held only to change a pointer or two, so waiting for it need not sleep.
static void lock(unity_game *game) {
    while (atomic_flag_test_and_set_explicit(&game->is_locked, memory_order_acquire))
        continue;
}

static void unlock(unity_game *game) {
    atomic_flag_clear_explicit(&game->is_locked, memory_order_release);
}

static hs_kit *take_from_pool(unity_game *game, hs_platform platform) {
    lock(game);
    hs_kit **place = &game->pool;
    while (*place && (*place)->platform != platform)
        place = &(*place)->next;
    hs_kit *kit = *place;
    if (kit)
        *place = kit->next;
    unlock(game);
    return kit;
}

static hs_status fill_kit(const unity_game *game, hs_kit *kit) {
    HS_TRY(hs_project_copy_index(&kit->project, &game->index));
    link *own;
    HS_TRY(link_of(&kit->project, &own));
    *own = (link){.was_sought = true, .owner = kit};
    HS_TRY(hs_cs_create_program(&kit->project.arena.allocator, &kit->program));
    HS_TRY(hs_bind_unity(kit->program));
    return hs_add_game_sources(kit);
}

static hs_status create_kit(const unity_game *game, hs_platform platform, hs_kit **out) {
    hs_kit *kit = hs_allocate_zeroed(&game->index.arena.allocator, sizeof *kit);
    if (!kit)
        return HS_ERROR_MEMORY;
    kit->platform = platform;
    kit->project.arena.allocator = game->index.arena.allocator;
    const hs_status status = fill_kit(game, kit);
    if (status == HS_OK)
        *out = kit;
    else
        destroy_kit(kit);
    return status;
}

hs_status hs_borrow_kit(hs_game *game, hs_platform platform, hs_kit **out) {
    *out = take_from_pool((unity_game *)game, platform);
    if (!*out)
        HS_TRY(create_kit((unity_game *)game, platform, out));
    (*out)->game = hs_game_retain(game);
    (*out)->borrowers = 1;
    return HS_OK;
}

hs_kit *hs_share_kit(hs_kit *kit) {
    kit->borrowers++;
    return kit;
}

void hs_return_kit(hs_kit *kit) {
    if (!kit || --kit->borrowers > 0)
        return;
    unity_game *game = (unity_game *)kit->game;
    if (kit->documents.count > MOST_KEPT_DOCUMENTS)
        forget_documents(kit);
    if (hs_cs_program_status(kit->program) == HS_OK) {
        lock(game);
        kit->next = game->pool;
        game->pool = kit;
        unlock(game);
    } else {
        destroy_kit(kit);
    }
    hs_game_release(&game->game);
}

hs_status hs_borrow_program(hs_project_cache *project, hs_program_loan *out) {
    *out = (hs_program_loan){0};
    link *known;
    hs_game *game;
    HS_TRY(link_of(project, &known));
    HS_TRY(hs_game_of(project, &game));
    if (game)
        HS_TRY(hs_borrow_kit(game, HS_PLATFORM_DESKTOP, &out->kit));
    const hs_kit *lender = game ? out->kit : known->owner;
    out->program = lender ? lender->program : NULL;
    return HS_OK;
}

void hs_return_program(hs_program_loan *loan) {
    hs_return_kit(loan->kit);
    *loan = (hs_program_loan){0};
}

hs_status hs_is_kits_cache(hs_project_cache *project, bool *out) {
    link *known;
    HS_TRY(link_of(project, &known));
    *out = known->owner != NULL;
    return HS_OK;
}

hs_status hs_kit_document(hs_kit *kit, const char *path, const hs_assets *assets, const hs_document **out,
                          hs_error *error) {
    const hs_allocator *allocator = &kit->project.arena.allocator;
    const uint32_t known = hs_map_get(&kit->document_by_path, hs_hash_string(path));
    if (known != HS_NONE) {
        *out = kit->documents.items[known];
        return HS_OK;
    }
    HS_TRY(HS_RESERVE(allocator, &kit->documents, (size_t)kit->documents.count + 1));
    const hs_load_options options = {.allocator = *allocator, .cache = &kit->project, .assets = assets};
    hs_document *document = NULL;
    hs_status status = hs_import_unity((hs_input){.name = path}, &options, &document, error);
    if (status == HS_OK)
        status = hs_map_put(allocator, &kit->document_by_path, hs_hash_string(path), kit->documents.count);
    if (status != HS_OK) {
        hs_document_release(document);
        return status;
    }
    *out = kit->documents.items[kit->documents.count++] = document;
    return HS_OK;
}
