#include "support/workers.h"

#include <SDL_cpuinfo.h>

#include <pthread.h>
#include <stdatomic.h>

typedef struct crew {
    atomic_size_t next;
    size_t count;
    job_function *run;
    void *user;
} crew;

typedef struct worker {
    crew *crew;
    size_t number;
    pthread_t thread;
} worker;

size_t core_count(void) {
    return (size_t)SDL_clamp(SDL_GetCPUCount(), 1, MOST_WORKERS);
}

static void *work(void *user) {
    const worker *self = user;
    for (size_t job; (job = atomic_fetch_add(&self->crew->next, 1)) < self->crew->count;)
        self->crew->run(self->crew->user, job, self->number);
    return NULL;
}

void run_jobs(size_t count, size_t threads, job_function *run, void *user) {
    crew all = {0, count, run, user};
    worker workers[MOST_WORKERS] = {{.crew = &all}};
    threads = threads == 0 ? core_count() : threads > MOST_WORKERS ? MOST_WORKERS : threads;
    size_t started = 1;
    // A thread that cannot be started leaves its share to the others.
    for (; started < threads && started < count; started++) {
        workers[started] = (worker){.crew = &all, .number = started};
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0)
            break;
    }
    work(&workers[0]);
    while (--started > 0)
        pthread_join(workers[started].thread, NULL);
}
