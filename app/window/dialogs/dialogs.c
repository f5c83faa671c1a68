#include "window/dialogs/dialogs.h"

#include "media/sample.h"
#include "platform/places.h"
#include "window/commands.h"
#include "window/dialogs/applying.h"
#include "window/dialogs/box.h"
#include "window/dialogs/chooser.h"
#include "window/panels/notices.h"
#include "window/project/project.h"

enum { KEYS_WIDTH = 700 };

dialog *dialog_create(void) {
    dialog *d = allocate(1, sizeof *d);
    d->chooser = chooser_create();
    d->applying = applying_create();
    return d;
}

void dialog_destroy(dialog *d) {
    chooser_destroy(d->chooser);
    applying_destroy(d->applying);
    free(d->scene_to_open);
    free(d->file_to_replace);
    free(d);
}

static void suggest_name(app *a) {
    const char *scene = a->session.scene, *name = base_name(scene), *ending = strrchr(name, '.');
    const int folder_length = hs_is_unity_path(scene) ? 0 : (int)(name - scene); // a game's folders are left alone
    const int name_length = (int)(ending ? (size_t)(ending - name) : strlen(name));
    text_set(&a->text, "%.*s%.*s.yaml", folder_length, scene, name_length, name);
    chooser_start(a->dialog->chooser, CHOOSE_TO_SAVE, a->text.chars);
}

static void suggest_folder(app *a, chooser_purpose purpose) {
    const char *scene = a->session.scene;
    chooser_start(a->dialog->chooser, purpose, text_set(&a->text, "%.*s", (int)(base_name(scene) - scene), scene));
}

void open_dialog(app *a, dialog_kind kind) {
    ui_close_menu(&a->ui);
    a->ui.entry.id = 0; // or it would go on taking the keys
    a->dialog->kind = kind;
    a->dialog->file_changed = session_changed_on_disk(&a->session);
    if (kind == DIALOG_SAVE_AS)
        suggest_name(a);
    else if (kind == DIALOG_OPEN || kind == DIALOG_ADD)
        suggest_folder(a, kind == DIALOG_OPEN ? CHOOSE_TO_OPEN : CHOOSE_TO_ADD);
}

static void close_dialog(app *a) {
    a->dialog->kind = DIALOG_NONE;
    a->dialog->intent = INTENT_NONE;
}

static void carry_out_intent(app *a) {
    const intent what = a->dialog->intent;
    close_dialog(a);
    if (what == INTENT_QUIT)
        a->wants_to_quit = true;
    else if (what != INTENT_NONE)
        session_begin_load(&a->session, a->dialog->scene_to_open);
    a->painter.media = a->session.media;
}

static void open_sample(app *a, const char *name) {
    hs_text path = {0};
    if (unpack_sample(name, SAMPLE_PROJECT, &path))
        request(a, INTENT_OPEN, hs_text_chars(&path));
    else
        session_notify(&a->session, NOTICE_ERROR, "%s", hs_text_chars(&path));
    hs_text_free(&path);
}

void request(app *a, intent what, const char *scene) {
    task_leave(&a->session.loader);
    if (what == INTENT_OPEN && is_sample_name(scene)) {
        open_sample(a, scene);
        return;
    }
    if (what == INTENT_OPEN && names_folder(scene)) {
        close_dialog(a);
        open_project(a, scene);
        return;
    }
    a->dialog->intent = what;
    replace_string(&a->dialog->scene_to_open, scene ? scene : a->session.scene);
    if (session_is_edited(&a->session))
        open_dialog(a, DIALOG_UNSAVED);
    else
        carry_out_intent(a);
}

static void save_to(app *a, const char *path) {
    if (session_save(&a->session, path)) {
        carry_out_intent(a);
    } else if (a->dialog->kind == DIALOG_SAVE_AS) {
        chooser_refuse(a->dialog->chooser, hs_text_chars(&a->session.notice));
        skip_last_notice(a);
    } else {
        close_dialog(a);
    }
}

void request_save(app *a) {
    if (session_can_save_in_place(&a->session))
        save_to(a, a->session.scene);
    else
        open_dialog(a, DIALOG_SAVE_AS);
}

static void take_path_to_save(app *a, const char *path) {
    const bool is_taken = file_stamp(path) != 0 && strcmp(path, a->session.scene) != 0;
    if (is_taken && !hs_is_unity_path(path)) { // which the save itself refuses
        replace_string(&a->dialog->file_to_replace, path);
        open_dialog(a, DIALOG_REPLACE);
    } else {
        save_to(a, path);
    }
}

static void take_path(app *a, const char *path) {
    if (a->dialog->kind == DIALOG_SAVE_AS) {
        take_path_to_save(a, path);
    } else if (!is_built_in(path) && why_unreadable(path)) {
        chooser_refuse(a->dialog->chooser, why_unreadable(path));
    } else if (a->dialog->kind == DIALOG_OPEN) {
        request(a, INTENT_OPEN, path);
    } else {
        close_dialog(a);
        session_add_file(&a->session, path, a->session.look.selected);
    }
}

void take_dropped_file(app *a, const char *path) {
    if (a->dialog->kind == DIALOG_ADD)
        take_path(a, path);
    else
        request(a, INTENT_OPEN, path);
}

static chooser_words word_path_dialog(app *a) {
    if (a->dialog->kind == DIALOG_OPEN)
        return (chooser_words){.title = "Open",
                               .verb = "Open",
                               .advice =
                                   "A Unity project, scene or prefab, or a scene file. You can also drop one here."};
    if (a->dialog->kind == DIALOG_SAVE_AS)
        return (chooser_words){
            .title = "Save as", .verb = "Save", .advice = "Writes a scene file. A Unity file is never replaced."};
    const char *parent = hs_node_name(a->session.world, a->session.look.selected);
    if (parent[0])
        text_set(&a->text, "It goes under the selected node, %s. The scene is then reset.", parent);
    else
        text_set(&a->text, "It goes at the root; select a node first to put it under that. The scene is then reset.");
    return (chooser_words){.title = "Add a scene or prefab", .verb = "Add", .advice = a->text.chars};
}

static void draw_path_dialog(app *a) {
    chooser *files = a->dialog->chooser;
    const chooser_answer answer = draw_chooser(&a->ui, files, word_path_dialog(a));
    if (answer == CHOOSER_CANCELLED)
        close_dialog(a);
    else if (answer == CHOOSER_CHOSEN)
        take_path(a, chooser_path(files));
}

static const char *word_unsaved_question(app *a) {
    const char *name = base_name(a->session.scene);
    const bool changed = a->dialog->file_changed;
    if (a->dialog->intent != INTENT_RELOAD && hs_is_unity_path(a->session.scene))
        return text_set(&a->text,
                        "What you have tried on %s is only in this window, and its file is as it was. You can "
                        "save it as a scene file, under a new name.",
                        name);
    if (a->dialog->intent != INTENT_RELOAD)
        return text_set(&a->text, "%s has edits that are not saved.%s", name,
                        changed ? " The file has changed on disk as well: saving keeps a copy of that version." : "");
    if (!changed)
        return text_set(&a->text, "Reloading %s would drop the edits that you have made here.", name);
    return text_set(
        &a->text,
        "%s has changed on disk, and reloading it would drop the edits that you have made here. If you keep "
        "them, saving will keep a copy of the version on disk.",
        name);
}

static void draw_unsaved_dialog(app *a) {
    ui *u = &a->ui;
    rect buttons = draw_question(u, "Unsaved edits", word_unsaved_question(a));
    if (a->dialog->intent == INTENT_RELOAD) {
        if (dialog_button(u, &buttons, "Keep my edits", SDLK_RETURN) || ui_take_key(u, SDLK_ESCAPE))
            close_dialog(a);
        else if (dialog_button(u, &buttons, "Drop them and reload", SDLK_d))
            carry_out_intent(a);
    } else if (dialog_button(u, &buttons, hs_is_unity_path(a->session.scene) ? "Save a copy" : "Save", SDLK_RETURN)) {
        request_save(a);
    } else if (dialog_button(u, &buttons, "Drop them", SDLK_d)) {
        carry_out_intent(a);
    } else if (dialog_button(u, &buttons, "Cancel", SDLK_ESCAPE)) {
        close_dialog(a);
    }
}

static void draw_replace_dialog(app *a) {
    const char *path = a->dialog->file_to_replace;
    rect buttons = draw_question(&a->ui, "Replace the file?", text_set(&a->text, "%s exists already.", path));
    if (dialog_button(&a->ui, &buttons, "Replace", SDLK_RETURN))
        save_to(a, path);
    else if (dialog_button(&a->ui, &buttons, "Cancel", SDLK_ESCAPE))
        close_dialog(a);
}

static void draw_keys_dialog(app *a) {
    const ui_input *input = &a->ui.input;
    draw_key_list(&a->ui, draw_box(&a->ui, KEYS_WIDTH, key_list_height(), "Keys"));
    const bool closing_key = input->key == SDLK_ESCAPE || input->key == SDLK_RETURN || input->key == SDLK_F1;
    if (closing_key || input->pressed || strchr(input->typed, '?'))
        close_dialog(a);
}

static void draw_wait_for_scene(app *a) {
    session *s = &a->session;
    rect buttons = draw_question(&a->ui, "Opening",
                                 text_set(&a->text, "Reading %s, and all that it uses…", base_name(s->loading)));
    const bool cancelled = dialog_button(&a->ui, &buttons, "Cancel", SDLK_ESCAPE);
    cut_right(&buttons, MARGIN);
    ui_progress(&a->ui, buttons, task_progress(s->loader));
    if (cancelled)
        task_leave(&s->loader);
}

bool is_dialog_up(const app *a) {
    return a->dialog->kind != DIALOG_NONE || a->session.loader;
}

void draw_dialog(app *a) {
    ui *u = &a->ui;
    if (!is_dialog_up(a))
        return;
    if (!u->blocked) // it was opened by this frame's input, which is spent
        u->input.pressed = u->input.key = 0;
    u->blocked = false;
    ui_clip(u, u->window);
    hs_text_clear(&u->tip);
    switch (a->dialog->kind) {
    case DIALOG_NONE:
        draw_wait_for_scene(a);
        break;
    case DIALOG_KEYS:
        draw_keys_dialog(a);
        break;
    case DIALOG_UNSAVED:
        draw_unsaved_dialog(a);
        break;
    case DIALOG_APPLY:
        draw_apply_dialog(a);
        break;
    case DIALOG_REPLACE:
        draw_replace_dialog(a);
        break;
    case DIALOG_OPEN:
    case DIALOG_ADD:
    case DIALOG_SAVE_AS:
        draw_path_dialog(a);
        break;
    }
}
