#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

const char *hs_version(void) {
    return HS_VERSION;
}

const char *hs_status_name(hs_status status) {
    switch (status) {
    case HS_OK:
        return "no error";
    case HS_ERROR_MEMORY:
        return "out of memory";
    case HS_ERROR_INVALID:
        return "invalid input";
    case HS_ERROR_STALE_NODE:
        return "the node does not exist";
    case HS_ERROR_NOT_FOUND:
        return "not found";
    case HS_ERROR_LIMIT:
        return "beyond a limit";
    case HS_ERROR_IO:
        return "input or output failed";
    }
    return "unknown status";
}

__attribute__((format(printf, 4, 0))) static void fill(hs_error *error, hs_status status, hs_source source,
                                                       const char *format, va_list arguments) {
    // Built aside, because the arguments may point into the error that is being reworded.
    hs_error filled = {.status = status, .line = source.line, .column = source.column};
    snprintf(filled.file, sizeof filled.file, "%s", source.file ? source.file : "");
    vsnprintf(filled.message, sizeof filled.message, format, arguments);
    *error = filled;
}

void hs_error_set(hs_error *error, hs_status status, hs_source source, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    fill(error, status, source, format, arguments);
    va_end(arguments);
}

hs_status hs_error_finish(hs_error *error, hs_status status) {
    if (status == HS_ERROR_MEMORY || status == HS_ERROR_STALE_NODE)
        hs_error_set(error, status, HS_NOWHERE, "%s", hs_status_name(status));
    return status;
}

void hs_warn(const hs_logger *logger, hs_source source, const char *format, ...) {
    if (!logger->warn)
        return;
    hs_error warning;
    va_list arguments;
    va_start(arguments, format);
    fill(&warning, HS_OK, source, format, arguments);
    va_end(arguments);
    logger->warn(logger->user, &warning);
}
