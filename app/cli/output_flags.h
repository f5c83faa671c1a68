// The flags that name a file to write.
#ifndef APP_CLI_OUTPUT_FLAGS_H
#define APP_CLI_OUTPUT_FLAGS_H

#include "cli/options.h"

// Holds each to the rule of support/outputs.h, before any work. Prints what is wrong, and returns false.
bool check_output_flags(const options *given);

#endif
