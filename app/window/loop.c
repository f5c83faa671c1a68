// The real window: SDL's events in, frames out, and sleep when nothing moves.
#include "window/app.h"
#include "window/dialogs/dialogs.h"
#include "window/frame_times.h"
#include "window/panels/notices.h"
#include "window/project/project.h"
#include "window/stage/stage.h"

#include <SDL.h>

enum { MILLISECONDS_BETWEEN_LOOKS = 250, FRAMES_AFTER_INPUT = 2, SHORTEST_FRAME_MILLISECONDS = 8 };

// Workers may have news far more often than it is worth drawing.
enum { MILLISECONDS_BETWEEN_NEWS = 120 };

// A longer stall is not caught up on, or catching up would cause the next one.
static const double LONGEST_FRAME = 0.25;

typedef struct window {
    surface surface;
    app app;
    float forced_scale; // for a display on which SDL's points are pixels, however dense
    int frames_due;
    bool has_news; // from a worker, and not yet drawn
    bool was_interrupted, has_waiting_event;
    SDL_Event waiting_event;
    SDL_Cursor *cursors[SDL_NUM_SYSTEM_CURSORS];
    SDL_SystemCursor cursor;
    double last_frame, last_look;
    hs_text title;
    frame_times times; // only with --verbose
} window;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// X11 leaves scaling to the program; desktops say how much through Xft.dpi, which SDL reports, or GDK_SCALE.
static float find_forced_scale(const window_settings *given) {
    const char *asked = getenv("GDK_SCALE");
    float dpi = 96;
    if (given->scale > 0 || strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0)
        return given->scale > 0 ? given->scale : 1;
    if (asked && strtof(asked, NULL) >= 1)
        return glm_min(strtof(asked, NULL), 4);
    SDL_GetDisplayDPI(0, NULL, &dpi, NULL);
    return glm_clamp(floorf(dpi / 96 * 4 + 0.1F) / 4, 1, 4);
}

// From a worker's thread.
static void wake_loop(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void take_modifiers(ui_input *input, SDL_Keymod held) {
    input->control = held & (KMOD_CTRL | KMOD_GUI);
    input->shift = held & KMOD_SHIFT;
    input->alt = held & KMOD_LALT;
}

static void place_pointer(window *w, int x, int y) {
    w->app.ui.input.pointer = (hs_vec2){(float)x / w->forced_scale, (float)y / w->forced_scale};
    w->app.ui.input.has_pointer = true;
}

// False if the event must wait for a frame in which the entry that is being typed in finishes.
static bool take_button(window *w, const SDL_MouseButtonEvent *event) {
    ui *u = &w->app.ui;
    place_pointer(w, event->x, event->y);
    if (event->state == SDL_PRESSED && u->entry.id && !rect_has(u->entry.area, u->input.pointer)) {
        u->entry.leaving = true;
        return false;
    }
    *(event->state == SDL_PRESSED ? &u->input.pressed : &u->input.released) = event->button;
    return true;
}

static void ask_to_quit(window *w) {
    request(&w->app, INTENT_QUIT, NULL);
    if (w->app.wants_to_quit)
        return;
    SDL_ShowWindow(w->surface.window);
    SDL_RestoreWindow(w->surface.window);
    SDL_RaiseWindow(w->surface.window);
}

// From the terminal or the system. The second goes without an answer, but not without the edits.
static void take_interrupt(window *w) {
    app *a = &w->app;
    const bool is_second = w->was_interrupted && a->dialog->intent == INTENT_QUIT;
    w->was_interrupted = true;
    if (is_second)
        a->wants_to_quit = session_rescue_edits(&a->session);
    else
        ask_to_quit(w);
}

// True if the frame's input is complete.
static bool take_event(window *w, const SDL_Event *event) {
    ui_input *input = &w->app.ui.input;
    if (event->type == SDL_USEREVENT) {
        w->has_news = true;
        return false;
    }
    w->frames_due = FRAMES_AFTER_INPUT;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        place_pointer(w, event->motion.x, event->motion.y);
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        w->has_waiting_event = !take_button(w, &event->button);
        w->waiting_event = *event;
        return true;
    case SDL_MOUSEWHEEL:
        input->wheel = (hs_vec2){input->wheel.x + event->wheel.preciseX, input->wheel.y + event->wheel.preciseY};
        return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_modifiers(input, event->key.keysym.mod);
        input->key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
        // A plain character comes again as text, which is all that an entry needs.
        return event->type == SDL_KEYDOWN &&
               !(w->app.ui.entry.id && !input->control && input->key >= ' ' && input->key < SDLK_DELETE);
    case SDL_TEXTINPUT:
        SDL_strlcat(input->typed, event->text.text, sizeof input->typed);
        return strlen(input->typed) >= sizeof input->typed - sizeof event->text.text;
    case SDL_DROPFILE:
        take_dropped_file(&w->app, event->drop.file);
        SDL_free(event->drop.file);
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_WINDOWEVENT:
        input->has_pointer &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        if (event->window.event == SDL_WINDOWEVENT_CLOSE)
            ask_to_quit(w);
        return event->window.event == SDL_WINDOWEVENT_CLOSE;
    case SDL_QUIT:
        take_interrupt(w);
        return true;
    default:
        return false;
    }
}

static void gather_input(window *w, int wait_milliseconds) {
    SDL_Event event = w->waiting_event;
    bool has_event = w->has_waiting_event || SDL_WaitEventTimeout(&event, wait_milliseconds);
    w->has_waiting_event = false;
    while (has_event && !take_event(w, &event))
        has_event = SDL_PollEvent(&event);
}

static void look_at_files(window *w) {
    app *a = &w->app;
    if (a->now - w->last_look < MILLISECONDS_BETWEEN_LOOKS / 1100.0 || a->stage->drag.started)
        return;
    w->last_look = a->now;
    if (is_dialog_up(a)) {
        const bool changed = session_changed_on_disk(&a->session);
        if (changed != a->dialog->file_changed)
            w->frames_due = FRAMES_AFTER_INPUT;
        a->dialog->file_changed = changed;
    } else if (!a->shows_browser && session_files_changed(&a->session)) {
        request(a, INTENT_RELOAD, NULL);
        w->frames_due = FRAMES_AFTER_INPUT;
    }
}

static void update_decorations(window *w) {
    app *a = &w->app;
    text_set(&a->text, "%s", session_is_edited(&a->session) ? "*" : "");
    text_add_visible(&a->text, a->shows_browser ? hs_text_chars(&a->project->name) : base_name(a->session.scene));
    text_add(&a->text, " - hitscope");
    if (strcmp(hs_text_chars(&a->text), hs_text_chars(&w->title)) != 0)
        SDL_SetWindowTitle(w->surface.window, text_set(&w->title, "%s", hs_text_chars(&a->text)));
    if (a->ui.cursor == w->cursor)
        return;
    w->cursor = a->ui.cursor;
    if (!w->cursors[w->cursor])
        w->cursors[w->cursor] = SDL_CreateSystemCursor(w->cursor);
    SDL_SetCursor(w->cursors[w->cursor]);
}

static void draw_frame(window *w, bool was_moving) {
    int width, height, points;
    SDL_GL_GetDrawableSize(w->surface.window, &width, &height);
    SDL_GetWindowSize(w->surface.window, &points, NULL);
    const double seconds = was_moving ? fmin(w->app.now - w->last_frame, LONGEST_FRAME) : 0;
    w->last_frame = w->app.now;
    app_frame(&w->app, SDL_max(width, 1), SDL_max(height, 1),
              w->forced_scale * (float)SDL_max(width, 1) / (float)SDL_max(points, 1), seconds);
    SDL_GL_SwapWindow(w->surface.window);
    if (w->app.session.given->verbose) {
        glFinish();
        add_frame_time(&w->times, seconds_now() - w->app.now);
    }
    update_decorations(w);
    w->frames_due -= w->frames_due > 0;
    w->has_news = false;
}

static int milliseconds_since_frame(const window *w) {
    return (int)((seconds_now() - w->last_frame) * 1000);
}

static int milliseconds_to_sleep(const window *w, bool moving) {
    // Without vertical sync, a moving scene would otherwise take a whole core.
    const int shortest_frame = SHORTEST_FRAME_MILLISECONDS * (w->surface.is_software ? 2 : 1);
    if (w->frames_due > 0)
        return 0;
    if (moving)
        return SDL_max(shortest_frame - milliseconds_since_frame(w), 0);
    if (w->has_news)
        return SDL_max(MILLISECONDS_BETWEEN_NEWS - milliseconds_since_frame(w), 0);
    return MILLISECONDS_BETWEEN_LOOKS;
}

static void run_loop(window *w) {
    app *a = &w->app;
    for (w->last_frame = seconds_now(); !a->wants_to_quit && !ferror(stdout);) {
        const bool minimised = SDL_GetWindowFlags(w->surface.window) & SDL_WINDOW_MINIMIZED;
        const bool moving = app_is_moving(a) && !minimised;
        gather_input(w, minimised ? MILLISECONDS_BETWEEN_LOOKS : milliseconds_to_sleep(w, moving));
        const bool had_notice = is_notice_up(a);
        a->now = seconds_now();
        look_at_files(w);
        w->has_news |= app_tend(a);
        const bool news_is_due = w->has_news && milliseconds_since_frame(w) >= MILLISECONDS_BETWEEN_NEWS;
        if (!minimised && (moving || w->frames_due > 0 || news_is_due || had_notice != is_notice_up(a)))
            draw_frame(w, moving);
    }
}

static bool show_window(window *w, const window_settings *given) {
    if (!open_window_surface(&w->surface, "hitscope", given->size.width, given->size.height) || !app_start(&w->app) ||
        !app_apply_settings(&w->app))
        return false;
    w->forced_scale = find_forced_scale(given);
    SDL_Rect room;
    if (!given->has_size && given->scale == 0 && SDL_GetDisplayUsableBounds(0, &room) == 0) // a dense but small display
        w->forced_scale =
            glm_max(glm_min(w->forced_scale, floorf((float)room.w * 4 / (float)given->size.width) / 4), 1);
    SDL_SetWindowSize(w->surface.window, (int)((float)given->size.width * w->forced_scale),
                      (int)((float)given->size.height * w->forced_scale));
    update_decorations(w);
    SDL_ShowWindow(w->surface.window);
    SDL_GL_SetSwapInterval(1);
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0"); // so that SDL_QUIT is never the close button
    SDL_StartTextInput();
    w->frames_due = FRAMES_AFTER_INPUT;
    return true;
}

bool run_window(const window_settings *given, media *lender) {
    window *w = allocate(1, sizeof *w);
    w->app.tasks.wake = wake_loop;
    const hs_screen screen = first_screen(given);
    const bool shown = session_open(&w->app.session, given, lender, &w->app.tasks, screen) && show_window(w, given);
    if (shown)
        run_loop(w);
    if (w->times.count > 0)
        print_frame_times(&w->times, (const char *)glGetString(GL_RENDERER));
    for (size_t i = 0; i < COUNT(w->cursors); i++)
        if (w->cursors[i])
            SDL_FreeCursor(w->cursors[i]);
    if (shown)
        SDL_HideWindow(w->surface.window); // since a worker may take a moment to stop
    const bool closed = app_close(&w->app);
    close_surface(&w->surface);
    hs_text_free(&w->title);
    free(w);
    return shown && closed;
}
