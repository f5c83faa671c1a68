// Also built under ThreadSanitizer, by `make test-threads`. cmocka's assertions belong to the main thread.
#include "support/worlds.h"

#include <pthread.h>

typedef struct job {
    const hs_document *document; // null to load its own
    hs_world *world;             // for picking only
    uint64_t digest;
    bool failed;
} job;

static void *pick_everywhere(void *user) {
    job *work = user;
    hs_hit_list hits = {0};
    hs_draw_list draw = {0};
    hs_text text = {0};
    for (int i = 0; i < 64 * 36; i++) {
        const int column = i % 64, row = i / 64;
        const hs_vec2 point = {(float)column * 20, (float)row * 20};
        hs_explanation why;
        work->failed |= hs_world_pick(work->world, point, &hits) != HS_OK ||
                        hs_world_explain(work->world, point, &hits, hs_world_first_node(work->world), &why) != HS_OK;
        if (hits.count > 0)
            work->digest = work->digest * 31 + strlen(hs_node_path(work->world, hits.items[0].node, &text));
    }
    work->failed |= hs_world_draw(work->world, &draw) != HS_OK;
    hs_text_free(&text);
    hs_draw_list_free(&draw);
    hs_hit_list_free(&hits);
    return NULL;
}

static void *run_own_world(void *user) {
    job *work = user;
    hs_document *own = NULL;
    hs_world_def def = hs_world_def_defaults();
    work->failed = !work->document && hs_document_load("assets/scenes/demo.yaml", NULL, &own, NULL) != HS_OK;
    def.document = own ? own : work->document;
    work->failed |= hs_world_create(&def, &work->world, NULL) != HS_OK;
    for (int second = 0; second < 6 && !work->failed; second++)
        work->failed = hs_world_frame(work->world, 1) != HS_OK || (second == 1 && hs_world_reset(work->world) != HS_OK);
    if (!work->failed)
        pick_everywhere(work);
    hs_world_destroy(work->world);
    hs_document_release(own);
    return NULL;
}

static void assert_two_threads_agree_with_one(void *(*run)(void *), job given) {
    job jobs[] = {given, given, given};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, run, &jobs[i]), 0);
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    run(&jobs[2]);
    for (int i = 0; i < 3; i++) {
        assert_false(jobs[i].failed);
        assert_int_not_equal(jobs[i].digest, 0);
        assert_int_equal(jobs[i].digest, jobs[2].digest);
    }
}

TEST(two_worlds_run_on_two_threads) {
    assert_two_threads_agree_with_one(run_own_world, (job){0});
}

TEST(two_worlds_may_share_a_document) {
    hs_document *document = NULL;
    assert_ok(hs_document_load("assets/scenes/demo.yaml", NULL, &document, NULL));
    assert_two_threads_agree_with_one(run_own_world, (job){.document = document});
    hs_document_release(document);
}

TEST(two_threads_may_pick_in_one_settled_world) {
    hs_world *world = world_from_file("assets/scenes/demo.yaml");
    assert_ok(hs_world_frame(world, 4));
    assert_two_threads_agree_with_one(pick_everywhere, (job){.world = world});
    hs_world_destroy(world);
}
