// Rays against colliders.
#include "physics/physics.h"

#include "core/hit_list.h"
#include "core/sort.h"

enum { FOUND_ON_STACK = 256 };

typedef struct crossing {
    float distance;
    uint32_t id;
} crossing;

typedef struct ray_walk {
    const hs_space *space;
    const hs_ray_query *query;
    crossing nearest;
    HS_ARRAY(crossing) found; // on the stack until it outgrows that
    bool on_heap;
} ray_walk;

// The one test of a collider, for both hits and explanations.
static inline hs_reason test_collider(const hs_space *space, const hs_ray_query *query, uint32_t id, float *distance) {
    const hs_fixture *fixture = space_fixture(space, id);
    const hs_shape *shape = &space->shapes.items[id];
    // Most queries take everything, and then the fixture need not be fetched.
    if (query->layers != HS_ALL_LAYERS && !(query->layers >> fixture->layer & 1))
        return HS_REASON_LAYER;
    if (query->skip_triggers && fixture->trigger)
        return HS_REASON_NOT_RAYCAST_TARGET;
    const bool has_a_back = shape->kind == HS_SHAPE_MESH && space->settings->rays_hit_backfaces && fixture->concave;
    *distance =
        has_a_back ? hs_piece_ray_distance(shape, &query->ray, true) : hs_shape_ray_distance(shape, &query->ray);
    return !(*distance >= 0) ? HS_REASON_OUTSIDE : *distance > query->reach ? HS_REASON_CLIP_PLANE : HS_REASON_NONE;
}

static inline bool crosses(const ray_walk *walk, uint32_t id, float *distance) {
    return test_collider(walk->space, walk->query, id, distance) == HS_REASON_NONE;
}

// The query with what the scene's settings add to it.
static hs_ray_query as_the_scene_casts(const hs_physics *physics, const hs_ray_query *query) {
    const hs_settings *settings = &physics->scene->graph.settings;
    hs_ray_query cast = *query;
    cast.skip_triggers |= query->dimension == HS_2D ? settings->rays_skip_triggers2d : settings->rays_skip_triggers;
    return cast;
}

// Ties go to the older node, so that the order does not depend on the shape of the index.
static inline bool is_nearer(const hs_space *space, const crossing *a, const crossing *b) {
    if (a->distance != b->distance)
        return a->distance < b->distance;
    const hs_fixture *first = space_fixture(space, a->id), *second = space_fixture(space, b->id);
    return first->node.serial != second->node.serial ? first->node.serial < second->node.serial
                                                     : first->element < second->element;
}

HS_DEFINE_SORT(sort_crossings, crossing, const hs_space *, is_nearer)

static inline void describe(const hs_physics *physics, const hs_ray_query *query, crossing found, hs_hit *hit) {
    const hs_space *space = &physics->spaces[query->dimension];
    const hs_shape *shape = &space->shapes.items[found.id];
    hit_clear(hit);
    hit->node = space_fixture(space, found.id)->node;
    hit->distance = found.distance;
    hit->world_position = v3_along(query->ray.origin, query->ray.direction, found.distance);
    hit->world_normal = hs_shape_normal(shape, &query->ray, found.distance);
    if (!space->flat)
        return;
    hit->world_position.z = shape->center.z;
    const uint32_t slot = scene_slot(physics->scene, hit->node);
    const hs_sprite *sprite = slot ? scene_part(physics->scene, slot, HS_SPRITE) : NULL;
    if (sprite) {
        hit->sorting_layer = hs_graph_sorting_layer(&physics->scene->graph, sprite->sorting_layer);
        hit->sorting_order = sprite->sorting_order;
    }
}

static float keep_nearest(void *user, uint32_t id, float reach) {
    ray_walk *walk = user;
    crossing found = {0, id};
    __builtin_prefetch(space_fixture(walk->space, id));
    if (!crosses(walk, id, &found.distance) || (walk->nearest.id && !is_nearer(walk->space, &found, &walk->nearest)))
        return reach;
    walk->nearest = found;
    return found.distance;
}

hs_status hs_physics_raycast(const hs_physics *physics, const hs_ray_query *asked, hs_hit *out) {
    const hs_ray_query cast = as_the_scene_casts(physics, asked), *query = &cast;
    ray_walk walk = {.space = &physics->spaces[query->dimension], .query = query};
    hs_index_cast_nearest(&walk.space->index, &query->ray, query->reach,
                          &(hs_index_tester){keep_nearest, &walk, walk.space->shapes.items, sizeof(hs_shape)});
    if (!walk.nearest.id)
        return HS_ERROR_NOT_FOUND;
    describe(physics, query, walk.nearest, out);
    return HS_OK;
}

static hs_status make_room(ray_walk *walk, size_t count) {
    if (walk->on_heap || count <= walk->found.capacity)
        return HS_RESERVE(walk->space->allocator, &walk->found, count);
    crossing *moved = hs_allocate(walk->space->allocator, count * sizeof *moved);
    if (!moved)
        return HS_ERROR_MEMORY;
    walk->found.items = memcpy(moved, walk->found.items, walk->found.count * sizeof *moved);
    walk->found.capacity = (uint32_t)count;
    walk->on_heap = true;
    return HS_OK;
}

static hs_status keep_all(void *user, const uint32_t *ids, uint32_t count) {
    ray_walk *walk = user;
    const uint32_t first = walk->found.count;
    HS_TRY(make_room(walk, hs_sort_room((size_t)first + count)));
    for (uint32_t i = 0; i < count; i++) {
        __builtin_prefetch(&walk->space->shapes.items[ids[i]]);
        __builtin_prefetch(&walk->space->shapes.items[ids[i]].kind);
    }
    for (uint32_t i = 0; i < count; i++) {
        crossing *next = &walk->found.items[walk->found.count];
        next->id = ids[i];
        walk->found.count += crosses(walk, ids[i], &next->distance);
    }
    for (uint32_t i = first; i < walk->found.count; i++)
        __builtin_prefetch(space_fixture(walk->space, walk->found.items[i].id));
    return HS_OK;
}

// A collider is hit once, however many of its pieces the ray enters. The crossings are in order.
static bool is_repeat(const ray_walk *walk, const crossing *found) {
    if (!shape_is_piece(&walk->space->shapes.items[found->id]))
        return false;
    const hs_fixture *fixture = space_fixture(walk->space, found->id);
    for (const crossing *after = found; after > walk->found.items; after--) {
        const hs_fixture *other = space_fixture(walk->space, after[-1].id);
        if (hs_node_equal(other->node, fixture->node) && other->element == fixture->element)
            return true;
    }
    return false;
}

hs_status hs_physics_raycast_all(const hs_physics *physics, const hs_ray_query *asked, hs_hit_list *hits) {
    const hs_ray_query cast = as_the_scene_casts(physics, asked), *query = &cast;
    crossing room[FOUND_ON_STACK];
    ray_walk walk = {.space = &physics->spaces[query->dimension], .query = query, .found = {room, 0, FOUND_ON_STACK}};
    hs_status status = hs_index_cast(&walk.space->index, &query->ray, query->reach, keep_all, &walk);
    if (status == HS_OK)
        status = hit_list_reserve(hits, hits->count + walk.found.count);
    if (status == HS_OK) {
        sort_crossings(walk.found.items, walk.found.items + walk.found.count, walk.found.count, walk.space);
        HS_EACH (const crossing, found, &walk.found)
            if (!is_repeat(&walk, found))
                describe(physics, query, *found, &hits->items[hits->count++]);
    }
    if (walk.on_heap)
        HS_RELEASE(walk.space->allocator, &walk.found);
    return status;
}

// A ray starts on the near plane, so what it would have entered before that is cut off and not missed.
static bool lies_behind_start(const hs_ray_query *query, const hs_shape *shape) {
    const float back = v3_length(v3_sub(shape->center, query->ray.origin)) + hs_shape_outer_radius(shape) + 1;
    const hs_ray whole = {hs_ray_point(query->ray, -back), query->ray.direction};
    const float distance = hs_shape_ray_distance(shape, &whole);
    return distance >= 0 && distance < back;
}

hs_reason hs_physics_test_ray(const hs_physics *physics, uint32_t slot, const hs_ray_query *asked) {
    const hs_ray_query cast = as_the_scene_casts(physics, asked), *query = &cast;
    const hs_record *record = scene_record(physics->scene, slot);
    const uint32_t count = record_count(record, collider_component(query->dimension));
    hs_reason furthest = count ? HS_REASON_INACTIVE : HS_REASON_NO_RAYCASTER;
    const hs_space *space = &physics->spaces[query->dimension];
    for (uint32_t element = 0; element < count; element++) {
        uint32_t id = hs_physics_fixture(physics, scene_handle(physics->scene, slot), query->dimension, element);
        for (; id; id = next_piece(space, id)) {
            float distance;
            const bool shapeless = space_fixture(space, id)->shapeless;
            hs_reason reason = shapeless ? HS_REASON_OUTSIDE : test_collider(space, query, id, &distance);
            if (reason == HS_REASON_NONE)
                return reason;
            if (reason == HS_REASON_OUTSIDE && !shapeless && lies_behind_start(query, &space->shapes.items[id]))
                reason = HS_REASON_CLIP_PLANE;
            furthest = reason > furthest ? reason : furthest;
        }
    }
    return furthest;
}
