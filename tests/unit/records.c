#include "support/test.h"

#include "scene/record.h"

TEST(the_place_of_every_component_fits_a_byte) {
    size_t units = sizeof(hs_record) / HS_RECORD_UNIT;
    for (int component = 0; component < HS_COMPONENT_COUNT; component++)
        units += (hs_tables[component]->size + HS_RECORD_UNIT - 1) / HS_RECORD_UNIT;
    assert_in_range(units, 1, UINT8_MAX);
}
