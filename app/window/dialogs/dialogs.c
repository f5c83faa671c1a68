#include "window/dialogs/dialogs.h"

#include "cli/loading.h"
#include "window/commands.h"
#include "window/dialogs/typed_paths.h"
#include "window/panels/notices.h"

#include <errno.h>
#include <unistd.h>

enum { DIALOG_WIDTH = 460, KEYS_WIDTH = 680, PADDING = 20, TITLE_HEIGHT = 30, BUTTONS_HEIGHT = 44, REMARK_HEIGHT = 32 };

void open_dialog(app *a, dialog_kind kind) {
    const char *scene = a->session.scene, *name = base_name(scene), *ending = strrchr(name, '.');
    ui_close_menu(&a->ui);
    a->ui.entry.id = 0; // or it would go on taking the keys
    a->dialog->kind = kind;
    a->dialog->is_new = true;
    a->dialog->is_typed = false;
    a->dialog->file_changed = session_changed_on_disk(&a->session);
    hs_text_clear(&a->dialog->remark);
    if (kind == DIALOG_SAVE_AS) // a Unity project's folders are left alone
        text_set(&a->dialog->path, "%.*s%.*s.yaml", hs_is_unity_path(scene) ? 0 : (int)(name - scene), scene,
                 (int)(ending ? (size_t)(ending - name) : strlen(name)), name);
    else if (kind == DIALOG_OPEN || kind == DIALOG_ADD)
        text_set(&a->dialog->path, "%.*s", (int)(name - scene), scene);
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
        session_load(&a->session, a->dialog->scene_to_open);
    a->painter.media = a->session.media;
}

void request(app *a, intent what, const char *scene) {
    a->dialog->intent = what;
    replace_string(&a->dialog->scene_to_open, scene ? scene : a->session.scene);
    if (session_is_edited(&a->session))
        open_dialog(a, DIALOG_UNSAVED);
    else
        carry_out_intent(a);
}

// The dialog stays open, so that the path can be put right and not typed again.
static void refuse_path(app *a, const char *why) {
    text_set(&a->dialog->remark, "%s", why);
    a->dialog->remark_is_error = a->dialog->is_new = true;
}

static void save_to(app *a, const char *path) {
    if (session_save(&a->session, path)) {
        carry_out_intent(a);
    } else if (a->dialog->kind == DIALOG_SAVE_AS) {
        refuse_path(a, hs_text_chars(&a->session.notice));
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

// Returns what is left inside it.
static rect draw_box(app *a, float width, float height, const char *title) {
    ui *u = &a->ui;
    rect box =
        around(center_of(u->window), glm_min(width, u->window.width - 2 * GAP), height + TITLE_HEIGHT + 2 * PADDING);
    box = (rect){roundf(box.x), glm_max(roundf(box.y * 0.8F), GAP), box.width, box.height};
    paint_rect(&a->painter, u->window, 0, (hs_color){6, 8, 12, 150});
    ui_card(u, box);
    if (u->input.pressed && !rect_has(box, u->input.pointer) && a->dialog->kind == DIALOG_KEYS)
        close_dialog(a);
    rect inside = inset(box, PADDING, PADDING);
    ui_label(u, (rect){inside.x, inside.y, inside.width, 20}, STYLE_TITLE, COLOR_TEXT, ALIGN_LEFT, title);
    cut_top(&inside, TITLE_HEIGHT);
    return inside;
}

static rect draw_question(app *a, const char *title, const char *question, float extra) {
    const float width = glm_min(DIALOG_WIDTH, a->ui.window.width - 2 * GAP) - 2 * PADDING;
    const float height = ui_paragraph(&a->ui, (rect){0, 0, width, 0}, STYLE_TEXT, (hs_color){0}, question);
    rect inside = draw_box(a, DIALOG_WIDTH, height + extra + BUTTONS_HEIGHT, title);
    cut_top(&inside, ui_paragraph(&a->ui, inside, STYLE_TEXT, COLOR_DIM, question));
    return inside;
}

static bool dialog_button(app *a, rect *row, const char *label, SDL_Keycode key) {
    const button look = {.label = label,
                         .on = key == SDLK_RETURN,
                         .flat = true,
                         .color = key == SDLK_RETURN ? (hs_color){0} : COLOR_TEXT};
    return ui_button_right(&a->ui, row, &look) || ui_take_key(&a->ui, key);
}

static void take_path(app *a, const char *path) {
    const dialog_kind kind = a->dialog->kind;
    if (kind != DIALOG_SAVE_AS && !is_built_in(path) && access(path, R_OK) != 0) {
        refuse_path(a, strerror(errno));
    } else if (kind == DIALOG_OPEN) {
        request(a, INTENT_OPEN, path);
    } else if (kind == DIALOG_ADD) {
        close_dialog(a);
        session_add_file(&a->session, path, a->session.look.selected);
    } else if (access(path, F_OK) == 0 && strcmp(path, a->session.scene) != 0 && !hs_is_unity_path(path)) {
        open_dialog(a, DIALOG_REPLACE);
    } else {
        save_to(a, path);
    }
}

void take_dropped_file(app *a, const char *path) {
    if (a->dialog->kind == DIALOG_ADD)
        take_path(a, path);
    else
        request(a, INTENT_OPEN, path);
}

static void complete_typed_path(dialog *d) {
    d->remark_is_error = !complete_path(&d->path, &d->remark);
    if (d->remark_is_error)
        text_set(&d->remark, "No folder or scene starts that way");
    d->is_new = d->is_typed = true;
}

static entry_result draw_path_entry(app *a, rect area) {
    ui *u = &a->ui;
    dialog *d = a->dialog;
    const uint64_t id = hash_string(0, "path");
    const bool completes = ui_take_key(u, SDLK_TAB);
    if (d->is_new)
        ui_focus(u, id, hs_text_chars(&d->path));
    if (d->is_new && (d->kind != DIALOG_SAVE_AS || d->is_typed))
        u->entry.mark = u->entry.caret;
    d->is_new = false;
    const entry_result result =
        ui_entry(u, id, cut_top(&area, 28), hs_text_chars(&d->path), &(entry_look){.hint = "Path"});
    if (result != ENTRY_IDLE && strcmp(ui_typed(u), hs_text_chars(&d->path)) != 0) {
        text_set(&d->path, "%s", ui_typed(u));
        hs_text_clear(&d->remark);
        d->is_typed = true;
    }
    if (completes) // after the entry, since what was typed in this frame came before the key
        complete_typed_path(d);
    cut_top(&area, GAP);
    ui_clip(u, cut_top(&(rect){area.x, area.y, area.width, area.height}, REMARK_HEIGHT));
    ui_paragraph(u, area, STYLE_SMALL,
                 d->remark.length == 0 ? COLOR_FAINT
                 : d->remark_is_error  ? COLOR_RED
                                       : COLOR_TEXT,
                 d->remark.length > 0 ? d->remark.chars : "Tab completes the path");
    ui_clip(u, u->window);
    return result;
}

static void draw_path_dialog(app *a) {
    ui *u = &a->ui;
    dialog *d = a->dialog;
    const char *parent = hs_node_name(a->session.world, a->session.look.selected);
    const char *question =
        d->kind == DIALOG_OPEN      ? "A scene file, or a Unity scene or prefab. You can also drop one on the window."
        : d->kind == DIALOG_SAVE_AS ? "Writes a scene file. A Unity file is never replaced."
        : parent[0] ? text_set(&a->text, "It goes under the selected node, %s. The scene is then reset.", parent)
                    : "It goes at the root; select a node first to put it under that. The scene is then reset.";
    const char *verb = d->kind == DIALOG_OPEN ? "Open" : d->kind == DIALOG_ADD ? "Add" : "Save";
    rect inside = draw_question(a,
                                d->kind == DIALOG_ADD    ? "Add a scene or prefab"
                                : d->kind == DIALOG_OPEN ? "Open"
                                                         : "Save as",
                                question, 40 + REMARK_HEIGHT);
    rect buttons = cut_bottom(&inside, CONTROL_HEIGHT);
    const bool entered = u->input.key == SDLK_RETURN || u->input.key == SDLK_KP_ENTER;
    cut_top(&inside, MARGIN);
    const entry_result result = draw_path_entry(a, inside);
    const bool accepted = dialog_button(a, &buttons, verb, SDLK_RETURN) || entered;
    if (dialog_button(a, &buttons, "Cancel", SDLK_ESCAPE) || result == ENTRY_CANCELLED) {
        close_dialog(a);
    } else if (accepted && d->path.length == 0) {
        refuse_path(a, "Type a path");
    } else if (accepted) {
        expand_home(&d->path);
        take_path(a, d->path.chars);
    }
}

static const char *word_unsaved_question(app *a) {
    const char *name = base_name(a->session.scene);
    const bool changed = a->dialog->file_changed;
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
    const bool reloading = a->dialog->intent == INTENT_RELOAD;
    rect inside = draw_question(a, "Unsaved edits", word_unsaved_question(a), 0);
    rect buttons = cut_bottom(&inside, CONTROL_HEIGHT);
    if (dialog_button(a, &buttons, reloading ? "Keep my edits" : "Save", SDLK_RETURN))
        (reloading ? close_dialog : request_save)(a);
    else if (dialog_button(a, &buttons, reloading ? "Drop them and reload" : "Drop them", SDLK_d))
        carry_out_intent(a);
    else if (reloading ? ui_take_key(&a->ui, SDLK_ESCAPE) : dialog_button(a, &buttons, "Cancel", SDLK_ESCAPE))
        close_dialog(a);
}

static void draw_replace_dialog(app *a) {
    rect inside = draw_question(a, "Replace the file?",
                                text_set(&a->text, "%s exists already.", hs_text_chars(&a->dialog->path)), 0);
    rect buttons = cut_bottom(&inside, CONTROL_HEIGHT);
    if (dialog_button(a, &buttons, "Replace", SDLK_RETURN))
        save_to(a, hs_text_chars(&a->dialog->path));
    else if (dialog_button(a, &buttons, "Cancel", SDLK_ESCAPE))
        close_dialog(a);
}

void draw_dialog(app *a) {
    ui *u = &a->ui;
    if (a->dialog->kind == DIALOG_NONE)
        return;
    if (!u->blocked) // it was opened by this frame's input, which is spent
        u->input.pressed = u->input.key = 0;
    u->blocked = false;
    ui_clip(u, u->window);
    hs_text_clear(&u->tip);
    if (a->dialog->kind == DIALOG_KEYS) {
        draw_key_list(u, draw_box(a, KEYS_WIDTH, key_list_height(), "Keys"));
        if (u->input.key == SDLK_ESCAPE || u->input.key == SDLK_RETURN || u->input.key == SDLK_F1 ||
            strchr(u->input.typed, '?'))
            close_dialog(a);
    } else if (a->dialog->kind == DIALOG_UNSAVED) {
        draw_unsaved_dialog(a);
    } else if (a->dialog->kind == DIALOG_REPLACE) {
        draw_replace_dialog(a);
    } else {
        draw_path_dialog(a);
    }
}

dialog *dialog_create(void) {
    return allocate(1, sizeof(dialog));
}

void dialog_destroy(dialog *d) {
    free(d->scene_to_open);
    hs_text_free(&d->path);
    hs_text_free(&d->remark);
    free(d);
}
