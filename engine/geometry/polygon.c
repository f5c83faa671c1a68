// Cutting a polygon into trapezoids, by sweeping a line across it from left to right.
//
// Between two places at which a side starts, ends or crosses another, the sides that the line meets keep their order,
// and the inside lies between the first and the second, the third and the fourth, and so on. A trapezoid stays open for
// as long as its floor keeps the same ceiling, so there are about as many of them as there are corners.
#include "geometry/piece.h"

#include "core/sort.h"

// In comparisons of two sides. A level of 100,000 corners needs a tenth of it.
enum { MOST_WORK = 40000000, WORK_OF_A_PIECE = 100 };

static const double TINY = 1e-9;

typedef struct side {
    double left, right, left_y, slope;
    double since;     // where the trapezoid above it began
    uint32_t ceiling; // of that trapezoid; HS_NONE if there is none
} side;

typedef struct sweep {
    HS_ARRAY(side) sides; // by their left ends
    hs_slots met;         // from the bottom up
    size_t work;
    hs_part_visitor *visit;
    void *user;
} sweep;

static inline bool starts_sooner(bool unused, const side *a, const side *b) {
    (void)unused;
    return a->left != b->left ? a->left < b->left : a->left_y < b->left_y;
}

HS_DEFINE_SORT(sort_sides, side, bool, starts_sooner)

static double height_at(const sweep *s, uint32_t id, double x) {
    const side *line = &s->sides.items[id];
    return line->left_y + line->slope * (x - line->left);
}

static hs_status set_ceiling(sweep *s, uint32_t floor, uint32_t ceiling, double x) {
    side *line = &s->sides.items[floor];
    const uint32_t old = line->ceiling;
    const double since = line->since;
    if (old == ceiling)
        return HS_OK;
    line->ceiling = ceiling;
    line->since = x;
    if (old == HS_NONE)
        return HS_OK;
    const hs_vec3 all[4] = {{(float)since, (float)height_at(s, old, since), 0},
                            {(float)since, (float)height_at(s, floor, since), 0},
                            {(float)x, (float)height_at(s, floor, x), 0},
                            {(float)x, (float)height_at(s, old, x), 0}};
    const bool open_left = all[0].y > all[1].y, open_right = all[3].y > all[2].y;
    if (all[1].x == all[2].x || (!open_left && !open_right))
        return HS_OK;
    s->work += WORK_OF_A_PIECE;
    return s->visit(s->user, open_left ? all : all + 1, open_left && open_right ? 4 : 3);
}

static void order_at(sweep *s, double x) {
    uint32_t *met = s->met.items;
    for (uint32_t i = 1; i < s->met.count && s->work <= MOST_WORK; i++) {
        const uint32_t moving = met[i];
        const double height = height_at(s, moving, x);
        uint32_t at = i;
        for (; at > 0 && height_at(s, met[at - 1], x) > height; at--)
            met[at] = met[at - 1];
        met[at] = moving;
        s->work += 1 + i - at;
    }
}

// Orders the sides from `x` on, and gives the place, no farther than `end`, up to which that order holds.
static double order_from(sweep *s, double x, double end) {
    const double margin = TINY * (1 + fabs(x));
    for (double last = (double)INFINITY; end < last && s->work <= MOST_WORK;) {
        last = end;
        order_at(s, (x + end) / 2);
        for (uint32_t i = 1; i < s->met.count; i++) {
            const uint32_t lower = s->met.items[i - 1], upper = s->met.items[i];
            const double closing = s->sides.items[lower].slope - s->sides.items[upper].slope;
            const double crossing = closing != 0 ? x + (height_at(s, upper, x) - height_at(s, lower, x)) / closing : x;
            if (crossing > x + margin && crossing < end - margin)
                end = crossing;
        }
    }
    return end;
}

static hs_status drop_ended(sweep *s, double x) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < s->met.count; i++) {
        const uint32_t id = s->met.items[i];
        if (s->sides.items[id].right > x)
            s->met.items[kept++] = id;
        else
            HS_TRY(set_ceiling(s, id, HS_NONE, x));
    }
    s->met.count = kept;
    return HS_OK;
}

static hs_status run(sweep *s) {
    uint32_t next = 0;
    for (double x = s->sides.items[0].left; isfinite(x);) {
        HS_TRY(drop_ended(s, x));
        for (; next < s->sides.count && s->sides.items[next].left <= x; next++)
            s->met.items[s->met.count++] = next;
        double end = next < s->sides.count ? s->sides.items[next].left : (double)INFINITY;
        for (uint32_t i = 0; i < s->met.count; i++)
            end = fmin(end, s->sides.items[s->met.items[i]].right);
        end = order_from(s, x, end);
        if (s->work > MOST_WORK)
            return HS_ERROR_LIMIT;
        for (uint32_t i = 0; i < s->met.count; i++) {
            const bool is_floor = i % 2 == 0 && i + 1 < s->met.count;
            HS_TRY(set_ceiling(s, s->met.items[i], is_floor ? s->met.items[i + 1] : HS_NONE, x));
        }
        x = end;
    }
    return HS_OK;
}

static hs_status cut(const hs_allocator *allocator, sweep *s, const hs_side2d *sides, uint32_t count) {
    HS_TRY(HS_RESERVE(allocator, &s->sides, hs_sort_room(count)));
    HS_TRY(HS_RESERVE(allocator, &s->met, count));
    for (const hs_side2d *given = sides; given < sides + count; given++) {
        const bool rightward = given->from.x < given->to.x;
        const hs_vec2 left = rightward ? given->from : given->to, right = rightward ? given->to : given->from;
        if (left.x < right.x) // the line never meets an upright side
            s->sides.items[s->sides.count++] =
                (side){.left = (double)left.x,
                       .right = (double)right.x,
                       .left_y = (double)left.y,
                       .slope = ((double)right.y - (double)left.y) / ((double)right.x - (double)left.x),
                       .ceiling = HS_NONE};
    }
    sort_sides(s->sides.items, s->sides.items + s->sides.count, s->sides.count, false);
    return s->sides.count > 0 ? run(s) : HS_OK;
}

hs_status hs_cut_polygon(const hs_allocator *allocator, const hs_side2d *sides, uint32_t count, hs_part_visitor *visit,
                         void *user) {
    sweep s = {.visit = visit, .user = user};
    const hs_status status = count > 0 ? cut(allocator, &s, sides, count) : HS_OK;
    HS_RELEASE(allocator, &s.sides);
    HS_RELEASE(allocator, &s.met);
    return status;
}
