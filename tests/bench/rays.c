// Rays into 100,000 turned boxes, beside Embree at its default build quality, with the boxes as user geometry.
#include "bench/bench.h"

#include <embree3/rtcore.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { BOXES = 100000, RAYS = 50000, MOST_HITS = 256, ROUNDS = 31 };

typedef struct box {
    hs_vec3 center, axes[3];
    float half[3];
} box;

typedef struct crossing {
    float distance;
    unsigned id;
    hs_vec3 normal;
} crossing;

typedef struct context {
    struct RTCIntersectContext embree;
    bool wants_all;
    unsigned count;
    crossing found[MOST_HITS]; // nearest first
} context;

typedef struct field {
    hs_world *world;
    hs_hit_list hits;
    RTCDevice device;
    RTCScene scene;
    box boxes[BOXES];
    struct RTCBounds bounds[BOXES]; // made beforehand, as ours are
    hs_node nodes[BOXES];
    hs_ray rays[RAYS];
} field;

static float dot(hs_vec3 a, hs_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void give_bounds(const struct RTCBoundsFunctionArguments *arguments) {
    *arguments->bounds_o = ((const field *)arguments->geometryUserPtr)->bounds[arguments->primID];
}

static void meet_box(const struct RTCIntersectFunctionNArguments *arguments) {
    const box *b = &((const field *)arguments->geometryUserPtr)->boxes[arguments->primID];
    struct RTCRay *ray = &((struct RTCRayHit *)arguments->rayhit)->ray;
    const hs_vec3 from = {ray->org_x - b->center.x, ray->org_y - b->center.y, ray->org_z - b->center.z};
    const hs_vec3 along = {ray->dir_x, ray->dir_y, ray->dir_z};
    float enter = -INFINITY, leave = ray->tfar, enters[3];
    for (int axis = 0; axis < 3; axis++) {
        const float inverse = 1 / dot(along, b->axes[axis]), middle = -dot(from, b->axes[axis]) * inverse;
        const float reach = fabsf(b->half[axis] * inverse), leaves = middle + reach;
        enters[axis] = middle - reach;
        enter = enters[axis] > enter ? enters[axis] : enter;
        leave = leaves < leave ? leaves : leave;
    }
    if (!(enter >= 0 && enter <= leave))
        return;
    const hs_vec3 face = b->axes[enter == enters[0] ? 0 : enter == enters[1] ? 1 : 2];
    const float sign = -copysignf(1, dot(along, face));
    context *c = (context *)arguments->context;
    if (!c->wants_all) {
        ray->tfar = enter;
        c->count = 0;
    }
    REQUIRE(c->count < MOST_HITS);
    unsigned at = c->count++;
    for (; at > 0 && c->found[at - 1].distance > enter; at--)
        c->found[at] = c->found[at - 1];
    c->found[at] = (crossing){enter, arguments->primID, {face.x * sign, face.y * sign, face.z * sign}};
}

static RTCScene describe_scene(field *f) {
    RTCScene scene = rtcNewScene(f->device);
    RTCGeometry geometry = rtcNewGeometry(f->device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, BOXES);
    rtcSetGeometryUserData(geometry, f);
    rtcSetGeometryBoundsFunction(geometry, give_bounds, NULL);
    rtcSetGeometryIntersectFunction(geometry, meet_box);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    return scene;
}

static void copy_box(field *f, size_t i) {
    hs_draw_item item;
    MUST(hs_node_draw_shape(f->world, f->nodes[i], 0, &item));
    const hs_vec3 c = item.transform.origin, h = item.shape.half_size;
    const hs_vec3 x = item.transform.x, y = item.transform.y, z = item.transform.z;
    const hs_vec3 r = {dot(h, (hs_vec3){fabsf(x.x), fabsf(y.x), fabsf(z.x)}),
                       dot(h, (hs_vec3){fabsf(x.y), fabsf(y.y), fabsf(z.y)}),
                       dot(h, (hs_vec3){fabsf(x.z), fabsf(y.z), fabsf(z.z)})};
    f->boxes[i] = (box){c, {x, y, z}, {h.x, h.y, h.z}};
    f->bounds[i] = (struct RTCBounds){c.x - r.x, c.y - r.y, c.z - r.z, 0, c.x + r.x, c.y + r.y, c.z + r.z, 0};
}

static field *open_field(void) {
    static field f;
    if (f.world)
        return &f;
    uint64_t seed = 1;
    f.world = empty_world();
    for (size_t i = 0; i < BOXES; i++) {
        const hs_vec3 position = uniform_vec3(&seed, -100, 100), rotation = uniform_vec3(&seed, 0, 360);
        f.nodes[i] = add_box(f.world, position, rotation, uniform_vec3(&seed, 0.5F, 2), HS_3D, false);
    }
    MUST(hs_world_settle(f.world));
    for (size_t i = 0; i < BOXES; i++)
        copy_box(&f, i);
    hs_view view = hs_view_defaults();
    view.position.z = -130;
    for (size_t i = 0; i < RAYS; i++) {
        const hs_vec3 point = uniform_vec3(&seed, 0, 1);
        f.rays[i] = hs_view_viewport_ray(&view, (hs_vec2){point.x, point.y});
    }
    f.device = rtcNewDevice("threads=1");
    f.scene = describe_scene(&f);
    rtcCommitScene(f.scene);
    return &f;
}

static void cast_peer(const field *f, hs_ray ray, context *c) {
    struct RTCRayHit query = {.ray = {ray.origin.x, ray.origin.y, ray.origin.z, 0, ray.direction.x, ray.direction.y,
                                      ray.direction.z, 0, INFINITY, UINT32_MAX, 0, 0},
                              .hit.geomID = RTC_INVALID_GEOMETRY_ID};
    rtcInitIntersectContext(&c->embree);
    c->count = 0;
    rtcIntersect1(f->scene, &c->embree, &query);
}

static double time_peer(const field *f, bool wants_all) {
    context c = {.wants_all = wants_all};
    const double start = cpu_seconds();
    for (size_t i = 0; i < RAYS; i++)
        cast_peer(f, f->rays[i], &c);
    return cpu_seconds() - start;
}

static double peer_closest(void *work) {
    return time_peer(work, false);
}

static double peer_all(void *work) {
    return time_peer(work, true);
}

static double our_closest(void *work) {
    const field *f = work;
    hs_ray_query query = hs_ray_query_defaults();
    hs_hit hit;
    const double start = cpu_seconds();
    for (size_t i = 0; i < RAYS; i++) {
        query.ray = f->rays[i];
        hs_world_raycast(f->world, &query, &hit);
    }
    return cpu_seconds() - start;
}

static double our_all(void *work) {
    field *f = work;
    hs_ray_query query = hs_ray_query_defaults();
    const double start = cpu_seconds();
    for (size_t i = 0; i < RAYS; i++) {
        query.ray = f->rays[i];
        f->hits.count = 0;
        MUST(hs_world_raycast_all(f->world, &query, &f->hits));
    }
    return cpu_seconds() - start;
}

static bool answers_agree(field *f, hs_ray ray, context *c) {
    hs_ray_query query = hs_ray_query_defaults();
    query.ray = ray;
    hs_hit nearest;
    f->hits.count = 0;
    if (c->wants_all)
        MUST(hs_world_raycast_all(f->world, &query, &f->hits));
    else if (hs_world_raycast(f->world, &query, &nearest) == HS_OK)
        MUST(hs_hit_list_add(&f->hits, &nearest));
    cast_peer(f, ray, c);
    bool same = f->hits.count == c->count;
    for (size_t i = 0; same && i < c->count; i++)
        same = hs_node_equal(f->hits.items[i].node, f->nodes[c->found[i].id]) &&
               fabsf(f->hits.items[i].distance - c->found[i].distance) < 0.01F;
    return same;
}

// Rounding may tip a ray that grazes an edge, so one in 5,000 may differ.
static timing compare_then_time(bool wants_all, contender *ours, contender *peer) {
    field *f = open_field();
    context c = {.wants_all = wants_all};
    size_t differing = 0, hit_count = 0;
    for (size_t i = 0; i < RAYS; i++) {
        differing += !answers_agree(f, f->rays[i], &c);
        hit_count += c.count;
    }
    REQUIRE(differing <= RAYS / 5000 && hit_count > RAYS / 2);
    timing result = alternate(ROUNDS, ours, peer, f);
    snprintf(result.agreement, sizeof result.agreement, "%zu hits; %zu of %d rays differ", hit_count, differing, RAYS);
    return result;
}

static double our_build(void *work) {
    const double start = cpu_seconds();
    MUST(hs_world_rebuild_index(((field *)work)->world));
    return cpu_seconds() - start;
}

static double peer_build(void *work) {
    field *f = work;
    rtcReleaseScene(f->scene);
    f->scene = describe_scene(f);
    rtcSetSceneBuildQuality(f->scene, RTC_BUILD_QUALITY_LOW); // along a Morton curve, as ours is
    rtcSetGeometryBuildQuality(rtcGetGeometry(f->scene, 0), RTC_BUILD_QUALITY_LOW);
    rtcCommitGeometry(rtcGetGeometry(f->scene, 0));
    const double start = cpu_seconds();
    rtcCommitScene(f->scene);
    return cpu_seconds() - start;
}

timing time_ray_closest(void) {
    return compare_then_time(false, our_closest, peer_closest);
}

timing time_ray_all(void) {
    return compare_then_time(true, our_all, peer_all);
}

timing time_index_build(void) {
    our_build(open_field());
    peer_build(open_field());
    return compare_then_time(false, our_build, peer_build);
}
