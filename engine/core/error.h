// Filling in errors and sending warnings.
#ifndef HS_CORE_ERROR_H
#define HS_CORE_ERROR_H

#include <hitscope/base.h>

#define HS_NOWHERE ((hs_source){0})

// `error` may be null.
void hs_error_set(hs_error *error, hs_status status, hs_source source, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// A macro, so that the analyser sees which status comes back.
#define HS_FAIL(error, status, source, ...) (hs_error_set(error, status, source, __VA_ARGS__), (hs_status)(status))

// For the edge of the library: failures that have no message of their own get the plain one.
hs_status hs_error_finish(hs_error *error, hs_status status);

void hs_warn(const hs_logger *logger, hs_source source, const char *format, ...) __attribute__((format(printf, 3, 4)));

#endif
