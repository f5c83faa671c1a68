// Part of wide.h.
#include <immintrin.h>

typedef __m256 wide;

HS_INLINE wide w_all(float value) {
    return _mm256_set1_ps(value);
}

HS_INLINE wide w_load(const hs_lanes *lanes) {
    return _mm256_load_ps(lanes->at);
}

HS_INLINE void w_store(hs_lanes *lanes, wide value) {
    _mm256_store_ps(lanes->at, value);
}

HS_INLINE wide w_add(wide a, wide b) {
    return _mm256_add_ps(a, b);
}

HS_INLINE wide w_sub(wide a, wide b) {
    return _mm256_sub_ps(a, b);
}

HS_INLINE wide w_mul(wide a, wide b) {
    return _mm256_mul_ps(a, b);
}

HS_INLINE wide w_div(wide a, wide b) {
    return _mm256_div_ps(a, b);
}

HS_INLINE wide w_sqrt(wide a) {
    return _mm256_sqrt_ps(a);
}

HS_INLINE wide w_min(wide a, wide b) {
    return _mm256_min_ps(a, b);
}

HS_INLINE wide w_max(wide a, wide b) {
    return _mm256_max_ps(a, b);
}

// These three compare bits, which is quicker. That is right unless both sides are negative, and there is no NaN.
HS_INLINE wide w_quick_min(wide a, wide b) {
    return _mm256_castsi256_ps(_mm256_min_epi32(_mm256_castps_si256(a), _mm256_castps_si256(b)));
}

HS_INLINE wide w_quick_max(wide a, wide b) {
    return _mm256_castsi256_ps(_mm256_max_epi32(_mm256_castps_si256(a), _mm256_castps_si256(b)));
}

HS_INLINE unsigned w_quick_at_most(wide a, wide b) {
    const __m256i greater = _mm256_cmpgt_epi32(_mm256_castps_si256(a), _mm256_castps_si256(b));
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(greater)) ^ 0xffU;
}

// a > b ? yes : no
HS_INLINE wide w_if_greater(wide a, wide b, wide yes, wide no) {
    return _mm256_blendv_ps(no, yes, _mm256_cmp_ps(a, b, _CMP_GT_OQ));
}

// One bit for each lane in which a <= b.
HS_INLINE unsigned w_at_most(wide a, wide b) {
    return (unsigned)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LE_OQ));
}

HS_INLINE void transpose_halves(const wide from[4], wide to[4]) {
    const wide low = _mm256_unpacklo_ps(from[0], from[1]), high = _mm256_unpackhi_ps(from[0], from[1]);
    const wide next_low = _mm256_unpacklo_ps(from[2], from[3]), next_high = _mm256_unpackhi_ps(from[2], from[3]);
    to[0] = _mm256_shuffle_ps(low, next_low, 0x44);
    to[1] = _mm256_shuffle_ps(low, next_low, 0xee);
    to[2] = _mm256_shuffle_ps(high, next_high, 0x44);
    to[3] = _mm256_shuffle_ps(high, next_high, 0xee);
}

// Reads four floats at `base + offsets[lane]` for each lane, as four columns.
HS_INLINE void w_gather(const float *base, const uint32_t offsets[HS_LANES], wide columns[4]) {
    wide rows[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        rows[i] = _mm256_loadu2_m128(base + offsets[i + 4], base + offsets[i]);
    transpose_halves(rows, columns);
}

HS_INLINE void w_scatter(float *base, const uint32_t offsets[HS_LANES], const wide columns[4]) {
    wide rows[4];
    transpose_halves(columns, rows);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        _mm256_storeu2_m128(base + offsets[i + 4], base + offsets[i], rows[i]);
}
