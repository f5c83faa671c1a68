// An allocator that counts, checks the sizes that it is told, and fails on request.
#ifndef TESTS_SUPPORT_ALLOCATORS_H
#define TESTS_SUPPORT_ALLOCATORS_H

#include "support/test.h"

typedef struct ledger {
    size_t requests; // for memory; frees do not count
    size_t live_bytes, most_bytes;
    size_t failing; // the request that is refused, counted from 1
    bool keeps_failing;
} ledger;

hs_allocator counting_allocator(ledger *book);

#endif
