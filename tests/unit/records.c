#include "support/test.h"

#include "scene/record.h"

TEST(the_place_of_every_component_fits_a_byte) {
    const size_t unit = (size_t)2 * HS_RECORD_UNIT;
    size_t units = in_units(sizeof(hs_record), unit) / unit;
    for (int component = 0; component < HS_COMPONENT_COUNT; component++)
        units += in_units(hs_tables[component]->size, unit) / unit;
    assert_in_range(units, 1, UINT8_MAX);
}
