// uGUI's grid layout group.
#include "layout/cells.h"

static int64_t divide_up(int64_t count, int64_t by) {
    return by > 0 ? (count + by - 1) / by : 0;
}

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static float step_of(const hs_grid *grid, int axis) {
    return v2_at(grid->cell_size, axis) + v2_at(grid->spacing, axis);
}

static float length_of(const hs_grid *grid, int axis, int64_t cells) {
    return (float)cells * step_of(grid, axis) - v2_at(grid->spacing, axis);
}

static int64_t cells_that_fit(const hs_layout *layout, const hs_cell *cell, const hs_grid *grid, int axis) {
    if (step_of(grid, axis) <= 0)
        return INT32_MAX;
    const float room = hs_cell_size(layout, cell, axis) - padding_total(grid->padding, axis);
    const int64_t cells = (int64_t)make_sane((room + v2_at(grid->spacing, axis) + 0.001F) / step_of(grid, axis));
    return cells > 1 ? cells : 1;
}

// The number of columns or rows, or -1 if the grid fixes neither.
static int64_t fixed_count(const hs_grid *grid, int64_t members, int axis) {
    const int own = axis == 0 ? grid->columns : grid->rows, other = axis == 0 ? grid->rows : grid->columns;
    if (own > 0)
        return own;
    return other > 0 ? divide_up(members, other) : -1;
}

hs_offer hs_measure_grid(const hs_layout *layout, const hs_cell *cell, const hs_grid *grid, int axis) {
    const int64_t members = cell->member_count;
    int64_t fewest = fixed_count(grid, members, axis), preferred = fewest;
    if (fewest < 0 && axis == 0) {
        fewest = 1;
        preferred = (int64_t)ceil(sqrt((double)members));
    } else if (fewest < 0) {
        fewest = preferred = divide_up(members, cells_that_fit(layout, cell, grid, 0));
    }
    const float padding = padding_total(grid->padding, axis);
    return (hs_offer){padding + length_of(grid, axis, fewest), padding + length_of(grid, axis, preferred), -1,
                      cell->size_guessed[0] && axis == 1 && grid->columns + grid->rows == 0};
}

// With a fixed count of lines, the last few members each take a line of their own so that none is left empty.
static int64_t members_on_own_lines(int64_t members, int64_t per_line, int64_t lines) {
    const int64_t empty = lines - divide_up(members, per_line);
    if (members <= lines || empty <= 0 || per_line < 2)
        return 0;
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): it loses track of the test above
    return empty + empty / (per_line - 1) + (members % per_line == 1);
}

static void place_members(const hs_layout *layout, const hs_cell *cell, const hs_grid *grid) {
    const int along = grid->start_axis == HS_VERTICAL, across = !along;
    const int64_t members = cell->member_count, fixed_lines = across == 0 ? grid->columns : grid->rows;
    int64_t room[2], used[2];
    for (int axis = 0; axis < 2; axis++) {
        room[axis] = fixed_count(grid, members, axis);
        room[axis] = room[axis] > 0 ? room[axis] : cells_that_fit(layout, cell, grid, axis);
    }
    const int64_t per_line = room[along] > 0 ? room[along] : 1;
    used[along] = least(per_line, members);
    used[across] = fixed_lines > 0 ? least(fixed_lines, members) : least(room[across], divide_up(members, per_line));
    const int64_t on_own_lines = fixed_lines > 0 ? members_on_own_lines(members, per_line, fixed_lines) : 0;
    for (int64_t i = 0; i < members; i++) {
        const bool on_own_line = i >= members - on_own_lines;
        int64_t index[2];
        index[along] = on_own_line ? 0 : i % per_line;
        index[across] = on_own_line ? fixed_lines - (members - i) : i / per_line;
        for (int axis = 0; axis < 2; axis++) {
            const bool from_far_side = (unsigned)grid->start_corner >> axis & 1;
            const float start = aligned_start(grid->padding, grid->align, axis, hs_cell_size(layout, cell, axis),
                                              length_of(grid, axis, used[axis]));
            const int64_t place = from_far_side ? used[axis] - 1 - index[axis] : index[axis];
            hs_cell_put(cell_member(layout, cell, (uint32_t)i), axis, start + (float)place * step_of(grid, axis), 1);
        }
    }
}

void hs_arrange_grid(const hs_layout *layout, const hs_cell *cell, const hs_grid *grid, int axis) {
    for (uint32_t i = 0; i < cell->member_count; i++) {
        hs_cell *member = cell_member(layout, cell, i);
        member->rect.anchor_min = member->rect.anchor_max = (hs_vec2){0, 1};
        member->rect.size_delta = grid->cell_size;
        member->size_guessed[0] = member->size_guessed[1] = false;
    }
    if (axis == 1)
        place_members(layout, cell, grid);
}
