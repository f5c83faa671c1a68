// Which statements of C# become effects, and what is remembered of the rest.
#include "support/allocators.h"
#include "support/wired.h"

static void write_effects(const hs_world *world, const hs_call *call, hs_text *out) {
    static const char *const kinds[] = {"active", "enabled", "script", "interactable", "blocks",
                                        "alpha",  "target",  "is_on",  "quietly",      "parameter",
                                        "play",   "sibling", "add",    "load",         "value"};
    for (size_t i = 0; i < call->effect_count; i++) {
        const hs_effect *e = &call->effects[i];
        const char *node = hs_node_is_null(e->node) ? "" : hs_node_name(world, e->node);
        hs_text_printf(out, "%s.%s%s%s", node, kinds[e->kind], e->name ? ":" : "", e->name ? e->name : "");
        if (e->kind == HS_EFFECT_ADD_LISTENER) {
            hs_text_printf(out, "[");
            write_effects(world, e->calls, out);
            hs_text_printf(out, "] ");
        } else if (e->from == HS_FROM_ACTIVE) {
            hs_text_printf(out, "=%s%s ", e->negate ? "!" : "", hs_node_name(world, e->of));
        } else {
            const bool takes_number = e->kind == HS_EFFECT_ALPHA || e->kind == HS_EFFECT_LOAD_SCENE;
            hs_text_printf(out, "=%g ", takes_number ? (double)e->number : e->on);
        }
    }
    hs_text_printf(out, "%s%s", hs_coverage_name(call->ran), call->endless ? " endless" : "");
}

// The effects of the node's calls, each followed by how much of it they are.
static const char *effects_in(wiring parts, const char *reference) {
    hs_world *world = open_wired(parts);
    hs_listeners listeners = {0};
    hs_text text = {0};
    hs_node_get_listeners(world, find(world, reference), &listeners);
    for (size_t i = 0; i < listeners.count; i++) {
        hs_text_printf(&text, "%s", i ? "; " : "");
        write_effects(world, &listeners.calls[i], &text);
    }
    hs_world_destroy(world);
    return keep_text(&text);
}

static const char *effects_with(const char *body, const char *members) {
    return effects_in((wiring){.members = format("void Go() {\n%s\n} %s", body, members),
                               .calls = saved_call(62, "Go", NO_ARGUMENT, "")},
                      "Play");
}

static const char *effects_of(const char *body) {
    return effects_with(body, "");
}

TEST(plain_statements_become_effects) {
    assert_string_equal(
        effects_of("a.SetActive(false); this.b.gameObject.SetActive(true); gameObject.SetActive(!true);"),
        "A.active=0 B.active=1 Menu.active=0 all");
    assert_string_equal(effects_of("group.alpha = .5f; group.blocksRaycasts = false; group.interactable = true;"),
                        "A.alpha=0.5 A.blocks=0 A.interactable:group=1 all");
    assert_string_equal(
        effects_of("b.GetComponent<Graphic>().raycastTarget = false; image.enabled = false; "
                   "play.interactable = false; play.enabled = true; enabled = false;"),
        "B.target=0 B.enabled:graphic=0 Play.interactable=0 Play.enabled:control=1 Menu.script:Menu=0 all");
    assert_string_equal(
        effects_of("SceneManager.LoadScene(\"Two\"); UnityEngine.SceneManagement.SceneManager.LoadScene(3);"),
        ".load:Two=0 .load=3 all");
    assert_string_equal(effects_of(""), "all");
}

TEST(other_statements_are_passed_over) {
    assert_string_equal(
        effects_of("if (x) a.SetActive(true); else if (y) a.SetActive(true); else { a.SetActive(true); } "
                   "for (;;) a.SetActive(true); try { a.SetActive(true); } catch (E e) { } finally { } "
                   "do a.SetActive(true); while (x); void Local() { a.SetActive(true); } "
                   "a.SetActive(x); a.SetActive(true && x); group.alpha += 1; a.SetActive(false);"),
        "A.active=0 part");
    assert_string_equal(effects_of("#if X\na.SetActive(true);\n#endif"), "none");
    assert_string_equal(effects_of("GameObject a = Make(); a.SetActive(true);"), "none");
    assert_string_equal(effects_of("a.GetComponent<Button>().interactable = true; Other.a.SetActive(true);"), "none");
}

TEST(nothing_runs_after_a_return_that_may_be_taken) {
    assert_string_equal(effects_of("a.SetActive(true); if (x) { return; } a.SetActive(false);"), "A.active=1 part");
    assert_string_equal(effects_of("a.SetActive(true); return; a.SetActive(false);"), "A.active=1 all");
    assert_string_equal(effects_of("await Wait(); a.SetActive(false);"), "none");
    assert_string_equal(effects_of("l.Find(x => { return x; }); a.SetActive(false);"), "A.active=0 part");
    assert_string_equal(effects_with("Check(); a.SetActive(false);", "void Check() { if (x) return; }"),
                        "A.active=0 part");
}

TEST(methods_are_called_with_the_parameters_that_are_known) {
    const char *show =
        "void Show(bool on, float alpha = 1) { a.SetActive(!on); group.alpha = alpha; } void Show(string s) {}";
    assert_string_equal(effects_with("Show(true); Show(false, 0);", show),
                        "A.active=0 A.alpha=1 A.active=1 A.alpha=0 all");
    assert_string_equal(effects_with("Show(x);", show), "none");
    assert_string_equal(effects_with("Show(true);", "void Show(bool on) { on &= x; a.SetActive(on); }"), "none");
    assert_string_equal(effects_with("Show(a); Show(b.gameObject);", "void Show(GameObject a) => a.SetActive(true);"),
                        "A.active=1 B.active=1 all");
    assert_string_equal(effects_with("Fade();", "IEnumerator Fade() { a.SetActive(true); yield break; }"), "none");
    assert_string_equal(effects_in((wiring){.members = "void Go(Transform t) { t.gameObject.SetActive(false); }",
                                            .calls = saved_call(62, "Go", AN_OBJECT, "m_ObjectArgument: {fileID: 51}")},
                                   "Play"),
                        "Kid.active=0 all");
}

TEST(a_value_that_was_read_from_a_node_survives_a_change_of_that_node) {
    assert_string_equal(effects_of("a.SetActive(!a.activeSelf);"), "A.active=!A all");
    assert_string_equal(
        effects_with("Set(!a.activeSelf);", "void Set(bool v) { a.SetActive(v); b.gameObject.SetActive(v); }"),
        "A.active=!A B.active=A all");
    assert_string_equal(
        effects_with("Set(!a.activeSelf);", "void Set(bool v) { a.SetActive(true); b.gameObject.SetActive(v); }"),
        "A.active=1 part");
}

TEST(a_call_goes_to_the_override_and_a_base_keeps_its_own_private_methods) {
    const char *source =
        "class Menu : Page { override void Go() { base.Go(); } override void Hook() { a.SetActive(true); } "
        "void Own() { a.SetActive(true); } } class Page : MonoBehaviour { public GameObject a; "
        "virtual void Go() { Hook(); Own(); } virtual void Hook() {} void Own() { a.SetActive(false); } }";
    assert_string_equal(effects_in((wiring){.source = source, .calls = saved_call(62, "Go", NO_ARGUMENT, "")}, "Play"),
                        "A.active=1 A.active=0 all");
}

TEST(methods_that_call_each_other_end) {
    assert_string_equal(effects_with("a.SetActive(true); Back();", "void Back() { Go(); Go(); }"),
                        "A.active=1 part endless");
    hs_text members = {0};
    for (int i = 0; i < 15; i++)
        hs_text_printf(&members, "void M%d() { M%d(); M%d(); M%d(); M%d(); } ", i, i + 1, i + 1, i + 1, i + 1);
    assert_string_equal(effects_with("M0();", keep_text(&members)), "none endless");
}

TEST(starting_and_added_listeners_are_calls) {
    const char *members = "void Awake() { a.SetActive(false); } void Update() { a.SetActive(true); } "
                          "IEnumerator Start() { play.onClick.AddListener(Open); "
                          "play.onClick.AddListener(() => a.SetActive(false)); "
                          "play.onClick.AddListener(delegate { Open(); Beep(); }); yield return null; Open(); } "
                          "void Open() { a.SetActive(true); }";
    assert_string_equal(
        effects_in((wiring){.members = members}, "Menu"),
        "A.active=0 all; Play.add[A.active=1 all] Play.add[A.active=0 all] Play.add[A.active=1 part] part");
    assert_contains(effects_of("play.onClick.AddListener(Go);"), "Play.add[Play.add[");
}

TEST(a_field_is_found_by_its_former_name_its_backing_field_or_an_override) {
    const char *members = "[FormerlySerializedAs(\"old\")] public GameObject young; "
                          "[field: SerializeField] GameObject P { get; set; } GameObject unsaved; "
                          "void Start() { young.SetActive(true); P.SetActive(false); unsaved.SetActive(true); }";
    const char *fields = "old: {fileID: 30}|<P>k__BackingField: {fileID: 40}|unsaved: {fileID: 50}";
    assert_string_equal(effects_in((wiring){.members = members, .fields = fields}, "Menu"),
                        "A.active=1 B.active=0 part");

    const char *path = write_wired((wiring){
        .members = "public GameObject[] all; void Start() { a.SetActive(false); } "
                   "void Update() { all[0].SetActive(false); }",
        .objects = instance(70, 5, 0,
                            JOIN(change_reference(12, "a", 50), change_reference(12, "all.Array.data[1]", 20)), "")});
    const char *project = strstr(path, "Wired");
    write_asset(format("%.*s/Assets/Boss.prefab", (int)strcspn(project, "/"), project), 5,
                UNITY(object(10, "Boss", 0, ""),
                      script(12, guid(MENU_ASSET), "a: {fileID: 0}|all:|- {fileID: 0}|- {fileID: 0}")));
    hs_world *world = world_from_file(path);
    hs_listeners listeners;
    hs_scripted scripted;
    assert_ok(hs_node_get_listeners(world, find(world, "Boss"), &listeners));
    assert_string_equal(hs_node_name(world, listeners.calls[0].effects[0].node), "Kid");
    assert_ok(hs_node_get_scripted(world, find(world, "Play"), &scripted));
    assert_int_equal(scripted.changes[scripted.count - 1].field, HS_SCRIPTED_ACTIVE);
    hs_world_destroy(world);
}

// Every change but a mere reference, as in "A.active=off".
static const char *changes_in(wiring parts) {
    static const char *const fields[] = {"active", "enabled", "interactable", "blocks",    "alpha",
                                         "target", "is_on",   "animator",     "position",  "size",
                                         "order",  "text",    "listeners",    "destroyed", "copied"};
    static const char *const values[] = {"", "=on", "=off"};
    hs_world *world = open_wired(parts);
    hs_text text = {0};
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node)) {
        hs_scripted scripted = {0};
        hs_node_get_scripted(world, node, &scripted);
        for (size_t i = 0; i < scripted.count; i++)
            if (scripted.changes[i].field != HS_SCRIPTED_REFERRED)
                hs_text_printf(&text, "%s%s.%s%s", text.length ? " " : "", hs_node_name(world, node),
                               fields[scripted.changes[i].field], values[scripted.changes[i].to]);
    }
    hs_world_destroy(world);
    return keep_text(&text);
}

static const char *changes_of(const char *members) {
    return changes_in((wiring){.members = members, .fields = "pages:|- {fileID: 30}|- {fileID: 50}"});
}

TEST(what_is_not_run_is_scripted) {
    assert_string_equal(changes_of("void Start() { if (x) a.SetActive(false); }"), "A.active=off");
    assert_string_equal(changes_of("void Update() { group.blocksRaycasts = x; image.raycastTarget = true; }"),
                        "A.blocks B.target=on");
    assert_string_equal(
        changes_of("void F() { b.anchoredPosition += v; transform.SetParent(p); Destroy(a); Destroy(image); }"),
        "A.destroyed B.position B.enabled=off Menu.order");
    assert_string_equal(
        changes_of("void F() { var o = new Thing { enabled = true }; other.SetActive(true); b.position.x.F(); }"), "");
}

TEST(what_only_known_calls_run_is_not_scripted) {
    const char *hide = "void Start() { Hide(); } void Hide() { Really(); } void Really() { a.SetActive(false); }";
    assert_string_equal(changes_of(hide), "");
    assert_string_equal(changes_of(JOIN(hide, "void Update() { if (x) Hide(); }")), "A.active=off");
    assert_string_equal(changes_of(JOIN(hide, "void F() { Invoke(\"Really\", 1); }")), "A.active=off");
}

TEST(changes_are_followed_through_lists_variables_and_searches) {
    const char *pages = "public List<GameObject> pages; ";
    assert_string_equal(changes_of(JOIN(pages, "void F() { pages[i].SetActive(i == n); }")), "A.active Kid.active");
    assert_string_equal(changes_of(JOIN(pages, "void F() { foreach (var p in pages) p.SetActive(true); }")),
                        "A.active=on Kid.active=on");
    assert_string_equal(changes_of(JOIN(pages, "void F() { pages.ForEach(p => p.SetActive(x)); }")),
                        "A.active Kid.active");
    assert_string_equal(changes_of("void F() { Set(group); } void Set(CanvasGroup g) { g.alpha = 0; }"), "A.alpha=off");
    assert_string_equal(changes_of("Image kept; Image Kept => kept; void Awake() { kept = b.GetComponent<Image>(); } "
                                   "void F() { Kept.enabled = x; }"),
                        "B.enabled");
    assert_string_equal(changes_of("void F() { foreach (Transform t in b) t.gameObject.SetActive(x); }"), "Kid.active");
    assert_string_equal(
        changes_of("void F() { GameObject.Find(\"Canvas\").transform.Find(\"B/Kid\").parent.localScale = v; }"),
        "B.size");
    assert_string_equal(changes_of("static Menu instance; void F() { Menu.instance.a.SetActive(x); }"), "A.active");
}

TEST(changes_are_followed_through_results_dictionaries_and_extensions) {
    assert_string_equal(
        changes_of("GameObject Pick() { if (x) return a; return b.gameObject; } void F() { Pick().SetActive(x); }"),
        "A.active B.active");
    assert_string_equal(changes_of("Dictionary<int, GameObject> all; void F() { all.Add(1, a); if (all.TryGetValue(n, "
                                   "out var p)) p.SetActive(x); }"),
                        "A.active");
    assert_string_equal(changes_of("void F() { group.Hide(); a.Show(); play.Show(); }"), "A.blocks A.active=on");
}

TEST(a_component_that_is_not_read_still_leads_to_its_object) {
    enum { AUDIO_SOURCE = 82 };
    const char *objects = JOIN(document(1, 70, "m_Name: Radio|m_Component:|- component: {fileID: 72}"),
                               component(4, 71, ""), component(AUDIO_SOURCE, 72, ""));
    const char *members =
        "public AudioSource radio; void Start() { radio.gameObject.SetActive(false); radio.enabled = false; }";
    const wiring parts = {.members = members, .fields = "radio: {fileID: 72}", .objects = objects};
    assert_string_equal(effects_in(parts, "Menu"), "Radio.active=0 part");
    assert_string_equal(changes_in(parts), "");
}

TEST(serializable_classes_and_a_scripts_own_events_are_followed) {
    const char *members = "[Serializable] class Tab { public GameObject page; void Hide() { page.SetActive(false); } } "
                          "public Tab[] tabs; void F() { tabs[0].page.SetActive(true); }";
    const char *fields = JOIN("tabs:|- title: x|  page: {fileID: 50}|",
                              saved_event("won", saved_call(30, "SetActive", A_BOOL, "m_BoolArgument: 1")));
    assert_string_equal(changes_in((wiring){.members = members, .fields = fields}),
                        "A.active=on Kid.active=on Kid.active=off");
}

TEST(why_names_the_script_that_may_let_the_click_through) {
    hs_world *world = open_wired((wiring){.members = "public GameObject veil;\nvoid Update() { veil.SetActive(x); }",
                                          .fields = "veil: {fileID: 70}",
                                          .objects = JOIN(ui_object(70, "Veil", 10, ""), script(72, IMAGE, ""))});
    const hs_vec2 middle = {640, 360};
    hs_hit_list hits = {0};
    hs_explanation why;
    hs_text text = {0};
    assert_ok(hs_world_pick(world, middle, &hits));
    assert_ok(hs_world_explain(world, middle, &hits, find(world, "Play"), &why));
    hs_explanation_describe(world, &why, &text);
    assert_contains(keep_text(&text), "where a script switches Canvas/Veil in Update (Menu.cs:3).");
    assert_int_equal(hs_explanation_scripted(world, &why)->line, 3);
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}

TEST(any_allocation_may_fail_while_scripts_are_bound) {
    const char *path = write_wired(
        (wiring){.source = "namespace G { partial class Menu : Page { public GameObject[] pages; public Button play; "
                           "void Start() { play.onClick.AddListener(Go); } "
                           "void Update() { foreach (var p in pages) p.SetActive(x); Go(); } } "
                           "class Page : MonoBehaviour { public GameObject a; void Go() { a.SetActive(true); } } }",
                 .calls = JOIN(saved_call(62, "Go", NO_ARGUMENT, ""), saved_call(62, "Gone", A_STRING, ""),
                               saved_call(777, "Go", NO_ARGUMENT, "")),
                 .fields = "pages:|- {fileID: 40}"});
    for (size_t failing = 1;; failing++) {
        ledger book = {.failing = failing};
        hs_load_options options = hs_load_options_defaults();
        hs_document *loaded = NULL;
        options.allocator = counting_allocator(&book);
        const hs_status status = hs_document_load(path, &options, &loaded, NULL);
        hs_document_release(status == HS_OK ? loaded : NULL);
        assert_int_equal(book.live_bytes, 0);
        assert_true(status == HS_OK || status == HS_ERROR_MEMORY);
        if (book.requests < failing)
            break;
    }
}
