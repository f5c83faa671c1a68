// How a check grows: loading a scene of buttons and surveying it on all ten screens.
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>

enum { ROUNDS = 5 };

typedef enum arrangement { OVERLAP, FLAT, NESTED } arrangement;

typedef struct buttons {
    hs_text text;
    size_t count;
} buttons;

// They lie anywhere in the middle of the screen, or else in a grid, perhaps each with a canvas of its own.
static buttons write_buttons(arrangement how, int count) {
    buttons made = {.count = (size_t)count};
    const int side = (int)sqrt(count) + 1;
    const float pitch = 600 / (float)side;
    uint64_t seed = 1;
    hs_text_printf(&made.text, "hitscope: 1\nnodes:\n- canvas: {}\n  graphic_raycaster: {}\n  children:\n");
    for (int i = 0; i < count; i++) {
        const int column = i % side, row = i / side;
        hs_vec3 place = {(float)column * pitch - 300, (float)row * pitch - 300, 0}, size = {pitch - 2, pitch - 2, 0};
        if (how == OVERLAP) {
            place = uniform_vec3(&seed, -200, 200);
            size = uniform_vec3(&seed, 60, 200);
        }
        hs_text_printf(&made.text,
                       "  - {name: B%d, graphic: {}, handles: [click], %s"
                       "rect: {anchored_position: [%d, %d], size_delta: [%d, %d]}}\n",
                       i, how == NESTED ? "canvas: {}, graphic_raycaster: {}, " : "", (int)place.x, (int)place.y,
                       (int)size.x, (int)size.y);
    }
    return made;
}

static double check(const buttons *scene) {
    const double start = cpu_seconds();
    const hs_survey_def def = hs_survey_def_defaults();
    hs_world *world = parse_world("buttons.yaml", &scene->text);
    hs_survey survey = {0};
    MUST(hs_world_survey(world, &def, &survey));
    REQUIRE(survey.checked == scene->count);
    hs_survey_free(&survey);
    hs_world_destroy(world);
    return cpu_seconds() - start;
}

static double check_harder(void *pair) {
    return check((const buttons *)pair + 1);
}

static double check_easier(void *pair) {
    return check(pair);
}

static void compare(const char *title, buttons easier, buttons harder) {
    buttons pair[2] = {easier, harder};
    const timing t = alternate(ROUNDS, check_harder, check_easier, pair);
    printf("%-52s %.4g ms to %.4g ms  %.1f times\n", title, t.peer * 1e3, t.ours * 1e3, t.ours / t.peer);
    hs_text_free(&pair[0].text);
    hs_text_free(&pair[1].text);
}

void print_check_growth(void) {
    compare("check, 100 and 1,000 buttons that overlap", write_buttons(OVERLAP, 100), write_buttons(OVERLAP, 1000));
    compare("check, 500 buttons on 1 canvas and on 500 nested", write_buttons(FLAT, 500), write_buttons(NESTED, 500));
}
