// Spreads numbered jobs over all cores.
#ifndef APP_SUPPORT_WORKERS_H
#define APP_SUPPORT_WORKERS_H

#include <stddef.h>

enum { MOST_WORKERS = 64 };

// `worker` is below MOST_WORKERS, and no two jobs run at once with the same one. Worker 0 is the calling thread.
typedef void job_function(void *user, size_t job, size_t worker);

size_t core_count(void);
// Returns when all are done. `threads` is 0 for one on each core.
void run_jobs(size_t count, size_t threads, job_function *run, void *user);

#endif
