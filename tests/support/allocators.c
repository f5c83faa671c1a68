#include "support/allocators.h"

#include <stddef.h>

static void *resize(void *user, void *block, size_t old_size, size_t new_size) {
    ledger *book = user;
    max_align_t *header = block ? (max_align_t *)block - 1 : NULL;
    size_t recorded = 0;
    if (header)
        memcpy(&recorded, header, sizeof recorded);
    assert_int_equal(old_size, recorded);
    if (new_size == 0) {
        book->live_bytes -= old_size;
        free(header);
        return NULL;
    }
    book->requests++;
    if (book->failing && (book->keeps_failing ? book->requests >= book->failing : book->requests == book->failing))
        return NULL;
    header = realloc(header, sizeof *header + new_size);
    if (!header)
        abort();
    memcpy(header, &new_size, sizeof new_size);
    book->live_bytes += new_size - old_size;
    book->most_bytes = book->live_bytes > book->most_bytes ? book->live_bytes : book->most_bytes;
    return header + 1;
}

hs_allocator counting_allocator(ledger *book) {
    return (hs_allocator){resize, book};
}
