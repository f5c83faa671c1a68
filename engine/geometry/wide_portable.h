// Part of wide.h. Two vectors of four, which compilers turn into SSE2, NEON or plain arithmetic.
typedef float w_half __attribute__((vector_size(16)));
typedef int32_t w_half_mask __attribute__((vector_size(16)));

typedef struct wide {
    w_half low, high;
} wide;

HS_INLINE wide w_all(float value) {
    const w_half half = {value, value, value, value};
    return (wide){half, half};
}

HS_INLINE wide w_load(const hs_lanes *lanes) {
    wide value;
    memcpy(&value.low, lanes->at, sizeof value.low);
    memcpy(&value.high, lanes->at + 4, sizeof value.high);
    return value;
}

HS_INLINE void w_store(hs_lanes *lanes, wide value) {
    memcpy(lanes->at, &value.low, sizeof value.low);
    memcpy(lanes->at + 4, &value.high, sizeof value.high);
}

HS_INLINE wide w_add(wide a, wide b) {
    return (wide){a.low + b.low, a.high + b.high};
}

HS_INLINE wide w_sub(wide a, wide b) {
    return (wide){a.low - b.low, a.high - b.high};
}

HS_INLINE wide w_mul(wide a, wide b) {
    return (wide){a.low * b.low, a.high * b.high};
}

HS_INLINE wide w_div(wide a, wide b) {
    return (wide){a.low / b.low, a.high / b.high};
}

HS_INLINE w_half half_sqrt(w_half a) {
    return (w_half){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

HS_INLINE wide w_sqrt(wide a) {
    return (wide){half_sqrt(a.low), half_sqrt(a.high)};
}

HS_INLINE w_half half_choose(w_half_mask mask, w_half yes, w_half no) {
    return (w_half)((mask & (w_half_mask)yes) | (~mask & (w_half_mask)no));
}

// a > b ? yes : no
HS_INLINE wide w_if_greater(wide a, wide b, wide yes, wide no) {
    return (wide){half_choose(a.low > b.low, yes.low, no.low), half_choose(a.high > b.high, yes.high, no.high)};
}

// Like AVX2, these give `b` on a tie or a NaN.
HS_INLINE wide w_min(wide a, wide b) {
    return w_if_greater(b, a, a, b);
}

HS_INLINE wide w_max(wide a, wide b) {
    return w_if_greater(a, b, a, b);
}

// One bit for each lane in which a <= b.
HS_INLINE unsigned w_at_most(wide a, wide b) {
    const w_half_mask bits =
        ((a.low <= b.low) & (w_half_mask){1, 2, 4, 8}) | ((a.high <= b.high) & (w_half_mask){16, 32, 64, 128});
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

#define w_quick_min w_min
#define w_quick_max w_max
#define w_quick_at_most w_at_most

// Reads four floats at `base + offsets[lane]` for each lane, as four columns.
HS_INLINE void w_gather(const float *base, const uint32_t offsets[HS_LANES], wide columns[4]) {
    w_half rows[HS_LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < HS_LANES; lane++)
        memcpy(&rows[lane], base + offsets[lane], sizeof rows[lane]);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        columns[i] =
            (wide){{rows[0][i], rows[1][i], rows[2][i], rows[3][i]}, {rows[4][i], rows[5][i], rows[6][i], rows[7][i]}};
}

HS_INLINE void w_scatter(float *base, const uint32_t offsets[HS_LANES], const wide columns[4]) {
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const w_half low = {columns[0].low[i], columns[1].low[i], columns[2].low[i], columns[3].low[i]};
        const w_half high = {columns[0].high[i], columns[1].high[i], columns[2].high[i], columns[3].high[i]};
        memcpy(base + offsets[i], &low, sizeof low);
        memcpy(base + offsets[i + 4], &high, sizeof high);
    }
}
