// Where a node is. A rectangle's place rests on layout, which is solved only when a script asks for something that its
// changes may have moved. Any other node's place follows from the transforms above it.
#include "unity/bindings/natives/natives.h"

#include "scene/copies.h"

typedef enum question {
    LOCAL_POSITION,
    LOCAL_ROTATION,
    POSITION,
    ROTATION,
    SCALE,
    RECTANGLE,
    TO_WORLD,
    TO_LOCAL
} question;

// Changes to these move nothing, or in Unity not until the frame's end.
#define ONLY_LOOKS                                                                                                     \
    (HS_BIT(HS_GRAPHIC) | HS_BIT(HS_GROUP) | HS_BIT(HS_CONTROL) | HS_BIT(HS_LISTENERS) | HS_BIT(HS_SCRIPTED) |         \
     HS_BIT(HS_FONT) | HS_BIT(HS_SPRITE) | HS_BIT(HS_TOGGLE))

typedef struct pose {
    hs_transform world;
    hs_quat rotation;
} pose;

void hs_settle_for_script(hs_director *d) {
    enum { COST = 300, COST_OF_NODE = 20 };
    if (scene_is_settled(d->scene))
        return;
    hs_cs_charge(d->machine, COST + (int64_t)COST_OF_NODE * d->scene->touched.count);
    hs_went_well(d, hs_world_settle(d->world));
}

void hs_lay_out_for_script(hs_director *d, cs_value handle) {
    const hs_spot spot = hs_spot_of(d, handle);
    if (spot.scene == d->scene)
        hs_layout_catch_up_with(d->behaviour->layout, spot.slot);
    hs_settle_for_script(d);
}

static bool awaits_layout(const hs_scene *scene, uint32_t slot) {
    bool is_laid_out = false, has_changed = false;
    for (; slot; slot = scene_parent(scene, slot)) {
        const hs_state *state = scene_state(scene, slot);
        is_laid_out |= (scene_record(scene, slot)->present & (HS_BOX_COMPONENTS | HS_BIT(HS_CANVAS))) != 0;
        has_changed |= (state->touched & ~ONLY_LOOKS) != 0 || state->listed_as_moved;
    }
    return is_laid_out && has_changed;
}

// Nothing lays out the shelf, so there a rect has only its own values.
static hs_vec3 local_position(const hs_director *d, hs_spot spot) {
    const hs_vec3 position = scene_state(spot.scene, spot.slot)->position;
    const hs_rect *rect = spot.scene == &d->shelf ? scene_part(spot.scene, spot.slot, HS_RECT) : NULL;
    return rect ? v3(rect->anchored_position.x, rect->anchored_position.y, position.z) : position;
}

static hs_area rectangle_of(const hs_director *d, hs_spot spot) {
    const hs_state *state = scene_state(spot.scene, spot.slot);
    const hs_rect *rect = scene_part(spot.scene, spot.slot, HS_RECT);
    if (spot.scene == d->scene || !rect)
        return (hs_area){state->box.left, state->box.bottom, state->size.x, state->size.y};
    const hs_spot parent = {.scene = spot.scene, .slot = scene_parent(spot.scene, spot.slot)};
    const hs_area room = parent.slot ? rectangle_of(d, parent) : (hs_area){0};
    const hs_vec2 size = {rect->size_delta.x + room.width * (rect->anchor_max.x - rect->anchor_min.x),
                          rect->size_delta.y + room.height * (rect->anchor_max.y - rect->anchor_min.y)};
    return (hs_area){-size.x * rect->pivot.x, -size.y * rect->pivot.y, size.x, size.y};
}

static pose pose_of(const hs_director *d, hs_spot spot) {
    const hs_state *state = scene_state(spot.scene, spot.slot);
    if (!spot.slot || state->detached || (spot.scene == d->scene && scene_is_settled(d->scene)))
        return (pose){.world = state->world, .rotation = state->world_rotation};
    const pose above = pose_of(d, (hs_spot){.scene = spot.scene, .slot = scene_parent(spot.scene, spot.slot)});
    const hs_transform own = hs_transform_make(local_position(d, spot), state->rotation, state->scale);
    return (pose){.world = hs_transform_mul(&above.world, &own), .rotation = quat_mul(above.rotation, state->rotation)};
}

static cs_value give_vector(cs_machine *machine, const cs_call *call, hs_vec3 v, float w) {
    return hs_make_floats(machine, call->method->type, (const float[]){v.x, v.y, v.z, w}, 4);
}

static cs_value carry_point(cs_machine *machine, const cs_call *call, hs_spot spot) {
    float floats[4];
    const bool is_known = hs_read_floats(machine, call->arguments[1], floats);
    const pose at = pose_of(director_of(machine), spot);
    const hs_vec3 point = v3(floats[0], floats[1], floats[2]);
    const hs_vec3 carried =
        call->variant == TO_WORLD ? transform_point(&at.world, point) : hs_transform_undo(&at.world, point);
    return cs_doubted(give_vector(machine, call, v3_make_sane(carried), 0),
                      is_known ? 0 : hs_cs_unknown(machine).unknown);
}

static cs_value answer(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    hs_spot spot = first_spot(machine, call);
    const bool needs_layout = spot.slot && spot.scene == d->scene && call->variant != LOCAL_ROTATION;
    const bool was_spared = needs_layout && hs_layout_catch_up_with(d->behaviour->layout, spot.slot);
    if (was_spared || (needs_layout && awaits_layout(d->scene, spot.slot))) {
        hs_settle_for_script(d);
        spot = first_spot(machine, call);
    }
    if (!spot.slot)
        return cs_null();
    const hs_quat own_rotation = scene_state(spot.scene, spot.slot)->rotation;
    switch ((question)call->variant) {
    case LOCAL_POSITION:
        return give_vector(machine, call, local_position(d, spot), 0);
    case LOCAL_ROTATION:
        return give_vector(machine, call, own_rotation.v, own_rotation.w);
    case POSITION:
        return give_vector(machine, call, pose_of(d, spot).world.origin, 0);
    case ROTATION:
    case SCALE:
        break;
    case RECTANGLE: {
        const hs_area area = rectangle_of(d, spot);
        return give_vector(machine, call, v3(area.x, area.y, area.width), area.height);
    }
    case TO_WORLD:
    case TO_LOCAL:
        return carry_point(machine, call, spot);
    }
    const pose at = pose_of(d, spot);
    if (call->variant == SCALE)
        return give_vector(machine, call, hs_transform_scale(&at.world, at.rotation), 0);
    return give_vector(machine, call, at.rotation.v, at.rotation.w);
}

// Whether something other than its own rect decides its place or size.
static cs_value is_driven(cs_machine *machine, const cs_call *call) {
    const hs_spot spot = first_spot(machine, call);
    if (!spot.slot || spot.scene != director_of(machine)->scene)
        return cs_bool(false);
    const uint32_t parent = scene_parent(spot.scene, spot.slot);
    const hs_components fitters = HS_BIT(HS_SIZE_FITTER) | HS_BIT(HS_ASPECT_FITTER) | HS_BIT(HS_SAFE_AREA);
    const bool is_root_canvas =
        scene_part(spot.scene, spot.slot, HS_CANVAS) && !hs_graph_has_canvas_at(&spot.scene->graph, parent);
    return cs_bool(is_root_canvas || scene_record(spot.scene, spot.slot)->enabled & fitters ||
                   (parent && scene_record(spot.scene, parent)->enabled & HS_LAYOUT_GROUPS));
}

static cs_value settle(cs_machine *machine, const cs_call *call) {
    (void)call;
    hs_settle_for_script(director_of(machine));
    return cs_null();
}

static const cs_binding rows[] = {
    {"Hitscope.Place", "LocalPosition", answer, LOCAL_POSITION},
    {"Hitscope.Place", "LocalRotation", answer, LOCAL_ROTATION},
    {"Hitscope.Place", "Position", answer, POSITION},
    {"Hitscope.Place", "Rotation", answer, ROTATION},
    {"Hitscope.Place", "Scale", answer, SCALE},
    {"Hitscope.Place", "Rectangle", answer, RECTANGLE},
    {"Hitscope.Place", "ToWorld", answer, TO_WORLD},
    {"Hitscope.Place", "ToLocal", answer, TO_LOCAL},
    {"Hitscope.Place", "IsDriven", is_driven, 0},
    {"Hitscope.Place", "Settle", settle, 0},
};

NATIVE_TABLE(hs_pose_natives, rows);
