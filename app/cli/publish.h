// The reports that `check` and `diff` both write for other tools.
#ifndef APP_CLI_PUBLISH_H
#define APP_CLI_PUBLISH_H

#include "cli/options.h"
#include "reports/bulletin.h"

bool wants_bulletin(const options *given);
// Writes those that the flags ask for, and frees the bulletin. Prints the error, and returns false, if one fails.
bool publish(const options *given, bulletin *news);

#endif
