// The contact solver: soft constraints, warm started, in substeps. It knows only velocities, masses and contact
// points, which is the seam at which another solver could take its place.
#ifndef HS_PHYSICS_SOLVER_H
#define HS_PHYSICS_SOLVER_H

#include "core/memory.h"
#include "geometry/wide.h"
#include "physics/manifold.h"

// The structs here are read four floats at a time, so their order matters. 2D needs only the first four of a motion.

typedef union hs_motion_row {
    struct {
        float x, y, about_z, z, about_x, about_y;
    };
    hs_lanes all;
} hs_motion_row;

// A linear damping of 0 marks an axis along which the body is frozen.
typedef struct hs_solver_body {
    hs_motion_row velocity;
    hs_motion_row moved;         // so far in this step
    hs_motion_row pull, damping; // added to the velocity in each substep, and then multiplied into it
    float inverse_mass, zz, xx, yy, xy, xz, yz, unused; // the inverse inertia, in world space
} hs_solver_body;

typedef struct hs_contact_point {
    hs_vec3 arm_a; // from each body's centre of mass
    float separation;
    hs_vec3 arm_b;
    float impulse;
} hs_contact_point;

// The solver updates the impulses and separations. A point that is not used must be all zeros.
typedef struct hs_manifold {
    hs_vec3 normal;
    float friction;
    hs_vec3 friction_impulse;
    float twist_impulse;
    hs_contact_point points[HS_MOST_POINTS];
} hs_manifold;

typedef struct hs_constraint {
    uint32_t manifold, body_a, body_b;
    uint8_t point_count, color;
} hs_constraint;

// Eight constraints that share no dynamic body. Each number counts floats from the start of its array.
typedef struct hs_bundle {
    uint32_t manifolds[HS_LANES], bodies[2][HS_LANES];
    hs_lanes point_counts;
    uint32_t most_points;
} hs_bundle;

// Body 0 stands for all that is static, and manifold 0 fills empty lanes.
typedef struct hs_solver {
    hs_vector_path path;
    bool flat;
    bool has_frozen_axes; // some body has
    hs_solver_body *bodies;
    uint32_t body_count;
    HS_ARRAY(hs_constraint) constraints;

    // For the kernels.
    hs_manifold *manifolds;
    hs_bundle *bundles;
    uint32_t bundle_count;
    hs_lanes *rows; // each bundle's working values
    int substeps;
    float substep_seconds;

    HS_ARRAY(uint32_t) colors_used; // by body
    hs_aligned body_memory, bundle_memory, row_memory;
} hs_solver;

// Makes room for that many bodies, and starts with body 0 and no constraints.
hs_status hs_solver_begin(const hs_allocator *allocator, hs_solver *solver, uint32_t most_bodies, float seconds);
// Runs the step, leaving each body's velocity and how far it moved.
hs_status hs_solver_run(const hs_allocator *allocator, hs_solver *solver, hs_manifold *manifolds);
void hs_solver_free(const hs_allocator *allocator, hs_solver *solver);

static inline hs_motion_row motion_row(hs_vec3 linear, hs_vec3 angular) {
    return (hs_motion_row){.all = {{linear.x, linear.y, angular.z, linear.z, angular.x, angular.y, 0, 0}}};
}

static inline hs_vec3 linear_part(const hs_motion_row *row) {
    return v3(row->x, row->y, row->z);
}

static inline hs_vec3 angular_part(const hs_motion_row *row) {
    return v3(row->about_x, row->about_y, row->about_z);
}

typedef struct hs_solver_kernel {
    void (*run)(const hs_solver *solver);
    size_t bundle_size; // of its working values
} hs_solver_kernel;

extern const hs_solver_kernel hs_solver3d_portable, hs_solver3d_avx2, hs_solver2d_portable, hs_solver2d_avx2;

#endif
