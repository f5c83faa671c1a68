// The one rule for all that the program writes: a file is replaced only if it is of the kind that is being written, or
// the user has agreed. So `--html *.yaml`, which names a scene as the report, destroys nothing.
#ifndef APP_SUPPORT_OUTPUTS_H
#define APP_SUPPORT_OUTPUTS_H

#include <hitscope/base.h>

// A new kind needs one row in outputs.c.
typedef enum output_kind {
    OUTPUT_SCENE,
    OUTPUT_PICTURE,
    OUTPUT_RECORDING,
    OUTPUT_BASELINE,
    OUTPUT_HTML,
    OUTPUT_JUNIT,
    OUTPUT_SARIF,
    OUTPUT_MARKDOWN,
} output_kind;

// Whether writing there would lose nothing: there is no file, or an empty one, a device, a pipe, or an earlier output
// of this kind. If not, `error` says why.
bool may_write_output(const char *path, output_kind kind, hs_error *error);

#endif
