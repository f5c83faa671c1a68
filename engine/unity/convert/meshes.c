// The shape of a mesh collider: one of Unity's own meshes, or a Mesh that is saved as text. One in a model is unknown.
#include "unity/convert/colliders.h"
#include "unity/files/assets.h"

enum { CUBE = 10202, CYLINDER = 10206, SPHERE = 10207, CAPSULE = 10208, PLANE = 10209, QUAD = 10210 };
enum { MOST_TRIANGLES = 100000, MOST_POINTS = 3 * MOST_TRIANGLES };

static const char BUILT_IN[] = "0000000000000000e000000000000000";

// The triangles of Unity's own meshes all run clockwise as seen from outside.
static const int QUAD_TRIANGLES[] = {0, 2, 1, 1, 2, 3};

static void shape_quad(const hs_vec3 corners[4], hs_collider *collider) {
    collider->points = corners;
    collider->point_count = 4;
    collider->triangles = QUAD_TRIANGLES;
    collider->index_count = HS_COUNT(QUAD_TRIANGLES);
}

static void shape_cube(hs_collider *collider) {
    static const hs_vec3 corners[] = {{-0.5F, -0.5F, -0.5F}, {0.5F, -0.5F, -0.5F}, {-0.5F, 0.5F, -0.5F},
                                      {0.5F, 0.5F, -0.5F},   {-0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0.5F},
                                      {-0.5F, 0.5F, 0.5F},   {0.5F, 0.5F, 0.5F}};
    static const int triangles[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 4, 2, 2, 4, 6,
                                    1, 3, 5, 3, 7, 5, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7};
    collider->points = corners;
    collider->point_count = HS_COUNT(corners);
    collider->triangles = triangles;
    collider->index_count = HS_COUNT(triangles);
}

// Turns a profile, of radii in x and heights in y from the bottom up, about the y axis.
static hs_status shape_by_lathe(hs_conversion *c, const hs_vec2 *profile, size_t rings, hs_collider *collider) {
    enum { SIDES = 20 };
    hs_vec3 *points = hs_arena_allocate(c->draft.arena, rings * SIDES * sizeof *points);
    int *triangles = hs_arena_allocate(c->draft.arena, rings * SIDES * 6 * sizeof *triangles);
    if (!points || !triangles)
        return HS_ERROR_MEMORY;
    collider->points = points;
    collider->point_count = rings * SIDES;
    collider->triangles = triangles;
    for (int at = 0; at < (int)rings * SIDES; at++) {
        const int ring = at / SIDES, side = at % SIDES, next = ring * SIDES + (side + 1) % SIDES;
        const hs_quat turn = hs_quat_from_euler(v3(0, 360.0F / SIDES * (float)side, 0));
        points[at] = quat_rotate(turn, v3(profile[ring].x, profile[ring].y, 0));
        const int quad[6] = {at, next, at + SIDES, next, next + SIDES, at + SIDES};
        for (int i = 0; i < 6 && ring + 1 < (int)rings; i++)
            triangles[collider->index_count++] = quad[i];
    }
    return HS_OK;
}

static hs_status shape_round(hs_conversion *c, float reach, hs_collider *collider) {
    enum { HALF = 5 };
    hs_vec2 profile[2 * HALF];
    for (int i = 0; i < HALF; i++) {
        const hs_vec3 point = quat_rotate(hs_quat_from_euler(v3(0, 0, 90.0F / (HALF - 1) * (float)i)), v3(0.5F, 0, 0));
        const float radius = i == HALF - 1 ? 0 : point.x;
        profile[HALF + i] = (hs_vec2){radius, reach + point.y};
        profile[HALF - 1 - i] = (hs_vec2){radius, -reach - point.y};
    }
    HS_TRY(hs_doubt_shape(c, &collider->approximate, "a round mesh, taken with other facets"));
    return shape_by_lathe(c, profile, HS_COUNT(profile), collider);
}

static hs_status shape_built_in(hs_conversion *c, int64_t id, hs_collider *collider) {
    static const hs_vec3 plane[] = {{-5, 0, -5}, {5, 0, -5}, {-5, 0, 5}, {5, 0, 5}};
    static const hs_vec3 quad[] = {{-0.5F, -0.5F, 0}, {0.5F, -0.5F, 0}, {-0.5F, 0.5F, 0}, {0.5F, 0.5F, 0}};
    static const hs_vec2 cylinder[] = {{0, -1}, {0.5F, -1}, {0.5F, 1}, {0, 1}};
    if (id == CUBE && collider->shape == HS_COLLIDER_HULL)
        collider->shape = HS_COLLIDER_BOX;
    else if (id == CUBE)
        shape_cube(collider);
    else if (id == PLANE || id == QUAD)
        shape_quad(id == PLANE ? plane : quad, collider);
    else if (id == CYLINDER)
        return shape_by_lathe(c, cylinder, HS_COUNT(cylinder), collider);
    else if (id == SPHERE || id == CAPSULE)
        return shape_round(c, id == SPHERE ? 0 : 0.5F, collider);
    else
        return hs_doubt_shape(c, &collider->approximate, "a mesh of Unity's own");
    return HS_OK;
}

// Bytes, written as two hex digits each.
typedef struct hex {
    const char *digits;
    uint64_t size;
} hex;

static hex hex_of(const hs_value *value) {
    const char *digits = hs_u_text(value);
    return (hex){digits, digits ? strspn(digits, "0123456789abcdefABCDEF") / 2 : 0};
}

// A little-endian number, which must lie within the bytes.
static uint32_t read_hex(hex bytes, uint64_t at, uint64_t size) {
    uint32_t number = 0;
    for (uint64_t i = 0; i < size * 2; i++) {
        const char digit = bytes.digits[at * 2 + (i ^ 1)];
        number |= (uint32_t)(digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10) << 4 * i;
    }
    return number;
}

static float read_float(hex bytes, uint64_t at, uint64_t size) {
    const uint32_t bits = read_hex(bytes, at, size);
    float number;
    memcpy(&number, &bits, sizeof number);
    if (size == sizeof(float))
        return make_sane(number);
    const int exponent = (int)(bits >> 10 & 31);
    const float half =
        exponent ? ldexpf((float)(1024 + (bits & 1023)), exponent - 25) : ldexpf((float)(bits & 1023), -24);
    return bits >> 15 ? -half : half;
}

// Held to a range in which sums and products of a few cannot overflow.
static uint64_t count_in(const hs_value *map, const char *key) {
    return (uint32_t)hs_u_int64(hs_u_member(map, key), 0) & INT32_MAX;
}

// In bytes, for each of Unity's vertex formats.
static uint64_t number_size(const hs_value *channel) {
    static const uint8_t sizes[] = {4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
    return count_in(channel, "format") < HS_COUNT(sizes) ? sizes[count_in(channel, "format")] : 4;
}

// The high bits of a dimension hold something else.
static uint64_t dimension_of(const hs_value *channel) {
    return count_in(channel, "dimension") & 15;
}

// These two give HS_ERROR_INVALID for data that cannot be used.

static hs_status read_points(hs_conversion *c, const hs_unity_object *mesh, hs_collider *collider) {
    const hs_value *data = hs_u_field(mesh, U_m_VertexData), *channels = hs_u_member(data, "m_Channels");
    const hs_value *position = hs_u_item(channels, 0);
    const hex bytes = hex_of(hs_u_member(data, "_typelessdata"));
    const uint64_t count = count_in(data, "m_VertexCount"), size = number_size(position),
                   offset = count_in(position, "offset");
    uint64_t stride = 0;
    for (uint32_t i = 0; hs_u_item(channels, i); i++)
        if (count_in(&channels->items[i], "stream") == 0)
            stride += dimension_of(&channels->items[i]) * number_size(&channels->items[i]);
    const bool is_usual =
        count_in(position, "stream") == 0 && count_in(position, "format") <= 1 && dimension_of(position) >= 3;
    if (!is_usual || count == 0 || count > MOST_POINTS || (count - 1) * stride + offset + 3 * size > bytes.size)
        return HS_ERROR_INVALID;
    hs_vec3 *points = hs_arena_allocate(c->draft.arena, count * sizeof *points);
    if (!points)
        return HS_ERROR_MEMORY;
    for (uint64_t i = 0, at = offset; i < count; i++, at += stride)
        points[i] =
            v3(read_float(bytes, at, size), read_float(bytes, at + size, size), read_float(bytes, at + 2 * size, size));
    collider->points = points;
    collider->point_count = count;
    return HS_OK;
}

static hs_status read_triangles(hs_conversion *c, const hs_unity_object *mesh, hs_collider *collider) {
    const hs_value *parts = hs_u_field(mesh, U_m_SubMeshes);
    const hex bytes = hex_of(hs_u_field(mesh, U_m_IndexBuffer));
    const uint64_t size = u_int(mesh, U_m_IndexFormat, 0) == 1 ? 4 : 2, room = bytes.size / size;
    if (room == 0 || room > (uint64_t)3 * MOST_TRIANGLES)
        return HS_ERROR_INVALID;
    int *triangles = hs_arena_allocate(c->draft.arena, room * sizeof *triangles);
    if (!triangles)
        return HS_ERROR_MEMORY;
    collider->triangles = triangles;
    for (uint32_t i = 0; hs_u_item(parts, i); i++) {
        const hs_value *part = &parts->items[i];
        const uint64_t first = count_in(part, "firstByte"), count = count_in(part, "indexCount") / 3 * 3;
        if (count_in(part, "topology") != 0 || first + count * size > bytes.size ||
            collider->index_count + count > room)
            return HS_ERROR_INVALID;
        for (uint64_t at = 0; at < count; at++) {
            const uint64_t index = read_hex(bytes, first + at * size, size) + count_in(part, "baseVertex");
            if (index >= collider->point_count)
                return HS_ERROR_INVALID;
            triangles[collider->index_count++] = (int)index;
        }
    }
    return collider->index_count > 0 ? HS_OK : HS_ERROR_INVALID;
}

// It stays a mesh or a hull, since that decides whether it can be a trigger.
static hs_status shape_as_its_box(hs_conversion *c, const hs_value *box, hs_collider *collider) {
    const hs_vec3 center = hs_u_vec3(hs_u_member(box, "m_Center"), v3_all(0));
    const hs_vec3 size = v3_scale(v3_abs(hs_u_vec3(hs_u_member(box, "m_Extent"), v3_all(0))), 2);
    shape_cube(collider);
    hs_vec3 *corners = hs_arena_copy(c->draft.arena, collider->points, collider->point_count * sizeof *corners);
    if (!corners)
        return HS_ERROR_MEMORY;
    for (size_t i = 0; i < collider->point_count; i++)
        corners[i] = v3_add(center, v3_mul(corners[i], size));
    collider->points = corners;
    return hs_doubt_shape(c, &collider->approximate, "a mesh that is packed or too large, taken as the box round it");
}

static hs_status shape_saved(hs_conversion *c, const hs_unity_object *mesh, hs_collider *collider) {
    hs_collider read = *collider;
    hs_status status = u_int(mesh, U_m_MeshCompression, 0) == 0 ? read_points(c, mesh, &read) : HS_ERROR_INVALID;
    if (status == HS_OK)
        status = read_triangles(c, mesh, &read);
    if (status == HS_OK)
        *collider = read;
    if (status != HS_ERROR_INVALID)
        return status;
    if (u_has(mesh, U_m_LocalAABB))
        return shape_as_its_box(c, hs_u_field(mesh, U_m_LocalAABB), collider);
    return hs_doubt_shape(c, &collider->approximate, "a mesh that cannot be read");
}

hs_status hs_shape_mesh(hs_conversion *c, const hs_unity_object *object, hs_collider *collider) {
    const hs_value *reference = hs_u_field(object, U_m_Mesh);
    const char *guid = hs_u_text(hs_u_member(reference, "guid"));
    const int64_t id = hs_u_int64(hs_u_member(reference, "fileID"), 0);
    collider->shape = u_flag(object, U_m_Convex, false) ? HS_COLLIDER_HULL : HS_COLLIDER_MESH;
    if (id == 0)
        return HS_OK;
    if (guid && strcmp(guid, BUILT_IN) == 0)
        return shape_built_in(c, id, collider);
    const hs_unity_object *mesh = hs_referred_object(c->importer, object, reference);
    if (guid)
        HS_TRY(hs_find_asset_object(c->importer, reference, &mesh));
    if (!mesh || mesh->class != U_MESH)
        return hs_doubt_shape(c, &collider->approximate, "a mesh in a model file");
    return shape_saved(c, mesh, collider);
}
