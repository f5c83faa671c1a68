// A game's C# in the world: its objects, messages, time, scenes and unknowns.
#include "support/played.h"
#include "world/world.h"

#define GO saved_call(62, "Go", NO_ARGUMENT, "")

static const char *said_on_click(const char *members) {
    hs_world *world = start_played((wiring){.members = members, .calls = GO});
    const char *text = said_after(world, HS_STEP_CLICK, "Play");
    hs_world_destroy(world);
    return text;
}

static const char *hits_after_start(const char *members) {
    hs_world *world = start_played((wiring){.members = members});
    const char *hits = format("%s/%s", hits_at(world, 640, 360), hits_at(world, 940, 360));
    hs_world_destroy(world);
    return hits;
}

TEST(what_a_script_sets_is_in_the_world) {
    assert_string_equal(hits_after_start(""), "Play/B");
    assert_string_equal(hits_after_start("void Start() { b.gameObject.SetActive(!true); }"), "Play/");
    assert_string_equal(hits_after_start("void Start() { image.enabled = false; }"), "Play/");
    assert_string_equal(hits_after_start("void Start() { b.GetComponent<Graphic>().raycastTarget = false; }"), "Play/");
    assert_string_equal(hits_after_start("void Start() { play.transform.SetParent(a.transform, false); "
                                         "group.blocksRaycasts = false; b.anchoredPosition = Vector2.zero; }"),
                        "B/");
}

TEST(a_script_finds_a_spared_rectangle_as_it_is_on_this_screen) {
    hs_world *world = start_played((wiring){
        .members =
            "void Start() { b.anchorMin = b.sizeDelta = Vector2.zero; b.anchorMax = Vector2.one;"
            " b.gameObject.SetActive(false); } public void Go() { Say(b.rect.width, b.GetChild(0).position.x); }",
        .calls = GO});
    const char *before = said_after(world, HS_STEP_CLICK, "Play");
    hs_world_spare_inactive(world, true);
    assert_ok(hs_world_resize(world, 1000, 720));
    assert_ok(hs_world_settle(world));
    assert_true(world->run->layout.has_spared);
    assert_string_equal(before, "1280 940");
    assert_string_equal(said_after(world, HS_STEP_CLICK, "Play"), "1000 800");
    hs_world_destroy(world);
}

TEST(a_node_that_a_script_moves_is_reported_and_found_by_its_saved_path) {
    hs_world *world = start_played(
        (wiring){.members = "void Start() { play.transform.SetParent(a.transform); play.targetGraphic = null;"
                            " play.GetComponent<Image>().raycastTarget = false; b.name = \"Renamed\"; }",
                 .calls = GO});
    const hs_node moved = find(world, "Canvas/A/Play");
    assert_true(hs_node_equal(find(world, "Canvas/Play"), moved));
    assert_string_equal(path_of(world, find(world, "Canvas/B/Kid")), "Canvas/Renamed/Kid");
    hs_node none;
    assert_status(hs_world_find(world, "Canvas/Pla", &none), HS_ERROR_NOT_FOUND);

    const hs_survey_def def = hs_survey_def_defaults();
    hs_survey survey = {0};
    assert_ok(hs_world_survey(world, &def, &survey));
    const char *named = "";
    HS_EACH (const hs_survey_finding, finding, &survey.findings)
        if (finding->first.check == HS_CHECK_UNREACHABLE)
            named = finding->node;
    assert_string_equal(named, "Canvas/Play");
    hs_survey_free(&survey);
    hs_world_destroy(world);
}

TEST(a_saved_path_that_another_node_has_taken_is_not_reported) {
    hs_world *world =
        start_played((wiring){.members = "void Start() { play.transform.SetParent(b); a.name = \"Play\"; }"});
    hs_text path = {0};
    hs_add_reported_path(world, find(world, "Canvas/B/Play").slot, &path);
    assert_string_equal(keep_text(&path), "Canvas/B/Play");
    hs_world_destroy(world);
}

TEST(a_saved_call_passes_its_argument_and_goes_to_the_override) {
    hs_world *world = start_played(
        (wiring){.members = "public void Go(Transform t) { Say(t.name); Page page = new Shop(); page.Open(); } "
                            "public void Go(int n) { Say(n); }",
                 .source = "class Page { public virtual void Open() { Say(\"page\"); } } "
                           "class Shop : Page { public override void Open() { base.Open(); Say(\"shop\"); } }",
                 .calls = JOIN(saved_call(62, "Go", AN_OBJECT, "m_ObjectArgument: {fileID: 51}"),
                               saved_call(62, "Go", AN_INT, "m_IntArgument: 7"))});
    assert_string_equal(said_after(world, HS_STEP_CLICK, "Play"), "Kid | page | shop | 7");
    hs_world_destroy(world);
}

TEST(added_listeners_come_after_the_saved_ones_and_can_be_removed) {
    assert_string_equal(
        said_on_click(
            "void Start() { play.onClick.AddListener(() => Say(\"lambda\")); "
            "play.onClick.AddListener(Gone); play.onClick.AddListener(delegate { Say(\"delegate\"); }); "
            "play.onClick.RemoveListener(Gone); } void Gone() { Say(\"gone\"); } public void Go() { Say(\"saved\"); }"),
        "saved | lambda | delegate");
    assert_string_equal(said_on_click("void Start() { play.interactable = false; } public void Go() { Say(\"no\"); }"),
                        "");
}

TEST(messages_come_in_unitys_order) {
    assert_string_equal(
        said_on_click("void Start() { Say(\"start\"); } void OnEnable() { Say(\"enable\"); } "
                      "void Awake() { Say(\"awake\"); } void OnDisable() { Say(\"disable\"); } void OnDestroy() { "
                      "Say(\"destroy\"); } "
                      "public void Go() { enabled = false; enabled = true; Destroy(gameObject); Say(this != null); }"),
        "awake | enable | start | disable | enable | disable | True | destroy");
}

TEST(a_script_on_an_inactive_object_wakes_as_that_is_activated) {
    assert_string_equal(
        said_in((wiring){
            .members = "void Start() { a.SetActive(false); a.AddComponent<Late>(); Say(\"added\"); "
                       "a.SetActive(true); Say(\"shown\"); }",
            .source =
                "class Late : MonoBehaviour { void Awake() { Say(\"awake\"); } void Start() { Say(\"start\"); } }"}),
        "added | awake | shown | start");
}

TEST(fields_are_filled_as_unity_fills_them) {
    assert_string_equal(
        said_in((wiring){
            .members = "[FormerlySerializedAs(\"old\")] public GameObject young; GameObject unsaved; "
                       "[field: SerializeField] GameObject P { get; set; } public int kept = 5; public string empty; "
                       "[Serializable] public class Tab { public string title; public Transform page; } public "
                       "List<Tab> tabs; "
                       "void Start() { Say(young.name, P.name, unsaved == null, kept, empty.Length, tabs[0].title, "
                       "tabs[0].page.name); }",
            .fields = "old: {fileID: 30}|<P>k__BackingField: {fileID: 40}|unsaved: {fileID: 50}|"
                      "tabs:|- title: x|  page: {fileID: 51}"}),
        "A B True 5 0 x Kid");
}

TEST(a_prefab_instance_has_its_overrides) {
    const char *scene = write_played((wiring){
        .members = "public GameObject[] all; void Start() { if (name == \"Boss\") Say(a.name, all[1].name); }",
        .objects = instance(70, 5, 0,
                            JOIN(change_reference(12, "a", 50), change_reference(12, "all.Array.data[1]", 20)), "")});
    write_beside(scene, "Boss.prefab", 5,
                 UNITY(object(10, "Boss", 0, ""),
                       script(12, guid(MENU_ASSET), "a: {fileID: 0}|all:|- {fileID: 0}|- {fileID: 0}")));
    hs_world *world = start_file(scene, (hs_game_setup){0});
    assert_string_equal(said(world), "Kid Play");
    hs_world_destroy(world);
}

TEST(finding_sees_only_what_is_active) {
    assert_string_equal(
        said_by(
            "void Start() { b.gameObject.SetActive(false); Transform canvas = b.parent; "
            "Say(GameObject.Find(\"Canvas/A\").name, GameObject.Find(\"Kid\") == null, canvas.Find(\"B/Kid\").name, "
            "canvas.GetComponentsInChildren<Image>().Length, canvas.GetComponentsInChildren<Image>(true).Length, "
            "FindObjectOfType<Button>() == play); }"),
        "A True Kid 1 2 True");
}

TEST(copies_are_nodes_that_can_be_clicked) {
    hs_world *world =
        start_played((wiring){.members = "void Start() { for (int i = 0; i < 2; i++) { int n = i; "
                                         "Button row = Instantiate(play, b); row.name = \"Row\" + n; "
                                         "row.transform.localPosition = Vector3.up * 110 * n; "
                                         "row.onClick.AddListener(() => { Say(n); Destroy(row.gameObject); }); } }"});
    assert_contains(tree_of(world), "B(Kid Row0 Row1)");
    assert_string_equal(said_after(world, HS_STEP_CLICK, "Row1"), "1");
    assert_contains(tree_of(world), "B(Kid Row0)");
    hs_world_destroy(world);
}

TEST(resources_give_prefabs_and_text) {
    const char *scene = write_played((wiring){
        .members =
            "void Start() { "
            "Say(Instantiate(Resources.Load<GameObject>(\"Row\"), b).name, Resources.Load<TextAsset>(\"words\").text, "
            "Resources.Load(\"Nothing\") == null); }"});
    write_beside(scene, "Resources/Row.prefab", 5, UNITY(ui_object(10, "Row", 0, "")));
    write_beside(scene, "Resources/words.txt", 6, "hello");
    hs_world *world = start_file(scene, (hs_game_setup){0});
    assert_string_equal(said(world), "Row(Clone) hello True");
    hs_world_destroy(world);
}

TEST(coroutines_invokes_and_tasks_share_the_games_clock) {
    assert_string_equal(said_by("IEnumerator Start() { Invoke(\"Two\", 2); Three(); yield return Wait(1); Say(1); "
                                "yield return StartCoroutine(Wait(3)); Say(4); } void Two() { Say(2); } "
                                "async void Three() { await Task.Delay(3000); Say(3); } "
                                "IEnumerator Wait(float s) { yield return new WaitForSeconds(s); }"),
                        "1 | 2 | 3 | 4");
}

TEST(a_task_that_never_ends_does_not_make_every_wait_long) {
    hs_world *world = start_played((wiring){
        .members = "int frames; void Update() { frames++; } public void Go() { Say(frames < 60); frames = 0; } "
                   "async void Start() { while (true) await System.Threading.Tasks.Task.Delay(50); }",
        .calls = GO});
    assert_string_equal(said_after(world, HS_STEP_CLICK, "Play"), "False");
    assert_string_equal(said_after(world, HS_STEP_CLICK, "Play"), "True");
    hs_world_destroy(world);
}

TEST(a_paused_game_ends_only_waits_in_real_time) {
    assert_string_equal(said_by("IEnumerator Start() { Time.timeScale = 0; yield return new WaitForSecondsRealtime(1); "
                                "Say(\"real\"); yield return new WaitForSeconds(1); Say(\"scaled\"); }"),
                        "real");
}

TEST(an_exception_ends_its_callback_and_names_the_empty_field) {
    hs_world *world = start_played((wiring){
        .members = "public GameObject popup;\nvoid Awake() { popup.SetActive(true); Say(1); } void Start() { Say(2); }",
        .fields = "popup: {fileID: 0}"});
    assert_lacks(said(world), "| 1");
    const hs_game_event *first = hs_world_game_events(world).items;
    assert_int_equal(first->level, HS_LOG_EXCEPTION);
    assert_int_equal(first->source.line, 3);
    assert_string_equal(first->null_from, "Menu.popup");
    hs_world_destroy(world);
}

TEST(a_key_is_a_step) {
    hs_world *world = start_played((wiring){.members = "void Start() { play.gameObject.SetActive(false); } "
                                                       "void Update() { if (Input.GetKeyDown(KeyCode.Escape)) { "
                                                       "Say(\"pause\"); play.gameObject.SetActive(true); } }"});
    assert_string_equal(said_after(world, HS_STEP_KEY, "Space"), "");
    assert_string_equal(said_after(world, HS_STEP_KEY, "Escape"), "pause");
    assert_int_not_equal(hs_world_set_key(world, "NoSuchKey", true), HS_OK);
    hs_world_destroy(world);
}

TEST(prefs_are_empty_unless_they_are_given) {
    const char *scene =
        write_played((wiring){.members = "void Start() { "
                                         "Say(PlayerPrefs.GetInt(\"coins\", -1), PlayerPrefs.HasKey(\"seen\")); "
                                         "PlayerPrefs.SetInt(\"seen\", 1); }"});
    hs_world *world = start_file(scene, (hs_game_setup){0});
    assert_string_equal(said(world), "-1 False");
    assert_ok(hs_world_set_pref(world, "coins=12"));
    assert_string_equal(said(world), "12 False");
    hs_world_destroy(world);
}

TEST(a_branch_on_absent_code_is_an_assumption_that_can_be_turned) {
    const char *scene = write_played(
        (wiring){.members = "void Start() { Sdk.Init(); if (Sdk.IsReady) Say(\"on\"); else Say(\"off\"); }"});
    hs_world *world = start_file(scene, (hs_game_setup){0});
    assert_string_equal(said(world), "assumed Sdk.IsReady=false | off");
    assert_int_equal(hs_world_unbound_members(world).count, 2);
    hs_world_destroy(world);
    world = start_file(scene, (hs_game_setup){.assumed = (const char *[]){"Menu.cs:2=true"}, .assumed_count = 1});
    assert_contains(said(world), "on");
    hs_world_destroy(world);
}

TEST(a_load_is_only_reported_unless_it_is_followed_or_additive) {
    const char *scene = write_played(
        (wiring){.members = "public void Go() { DontDestroyOnLoad(gameObject); SceneManager.LoadScene(\"Two\"); } "
                            "void OnDisable() { Say(\"disabled\"); }",
                 .calls = GO});
    write_beside(scene, "Two.unity", 5, UNITY(object(10, "Second", 0, "")));
    for (int follow = 0; follow < 2; follow++) {
        hs_world *world = start_file(scene, (hs_game_setup){.follow = follow});
        assert_string_equal(said_after(world, HS_STEP_CLICK, "Play"), "load Two");
        assert_int_equal(count_occurrences(tree_of(world), "Second"), follow);
        assert_int_equal(count_occurrences(tree_of(world), "Canvas"), !follow);
        assert_contains(tree_of(world), "Menu");
        hs_world_destroy(world);
    }
    scene = write_played((wiring){
        .members = "IEnumerator Start() { yield return SceneManager.LoadSceneAsync(\"Two\", LoadSceneMode.Additive); "
                   "Say(GameObject.Find(\"Second\").scene.name, a.name); }"});
    write_beside(scene, "Two.unity", 5, UNITY(object(10, "Second", 0, "")));
    hs_world *world = start_file(scene, (hs_game_setup){0});
    assert_string_equal(said(world), "load Two | Two A");
    hs_world_destroy(world);
}

TEST(a_script_reaches_no_file_of_this_machine) {
    const char *secret = write_scratch("secret.txt", "hidden");
    const char *made = scratch_path("made.txt");
    assert_string_equal(said_by(format("void Start() { System.IO.File.WriteAllText(\"%s\", \"x\"); "
                                       "Say(System.IO.File.Exists(\"%s\"), System.IO.File.ReadAllText(\"%s\")); }",
                                       made, secret, made)),
                        "False x");
    assert_null(read_text(made));
}

TEST(the_value_types_agree_with_unitys) {
    const char *scene = write_played((wiring){.members = "void Start() { Values.Check(); }"});
    write_beside(scene, "Values.cs", 5, read_text("tests/data/csharp/values.cs"));
    hs_world *world = start_file(scene, (hs_game_setup){0});
    const char *text = said(world);
    assert_lacks(text, "|");
    assert_int_equal(hs_world_game_events(world).items[0].level, HS_LOG_INFO);
    hs_world_destroy(world);
}

// The tree, and whether B can be hit.
static const char *state_after(hs_world *world, const hs_step *steps, size_t count) {
    assert_ok(hs_world_enter(world, steps, count));
    const char *tree = tree_of(world);
    return format("%s %s", tree, hits_at(world, 940, 360));
}

TEST(going_back_and_repeating_steps_gives_what_a_fresh_world_gives) {
    enum { ROUNDS = 25, MOST_STEPS = 5 };
    static const hs_step choices[] = {{.kind = HS_STEP_CLICK, .node = "Play"},
                                      {.kind = HS_STEP_KEY, .node = "A"},
                                      {.kind = HS_STEP_KEY, .node = "B"},
                                      {.kind = HS_STEP_KEY, .node = "C"}};
    const char *scene = write_played((wiring){
        .calls = GO,
        .members = "static int count; List<GameObject> rows = new(); "
                   "public void Go() { rows.Add(Instantiate(a, b)); rows[^1].name = \"Row\" + ++count + \"_\" + "
                   "UnityEngine.Random.Range(0, 99); } "
                   "IEnumerator Later() { yield return new WaitForSeconds(1); image.enabled = !image.enabled; } "
                   "void Update() { if (Input.GetKeyDown(KeyCode.A) && rows.Count > 0) { Destroy(rows[0]); "
                   "rows.RemoveAt(0); } "
                   "if (Input.GetKeyDown(KeyCode.B)) StartCoroutine(Later()); "
                   "if (Input.GetKeyDown(KeyCode.C)) { PlayerPrefs.SetInt(\"n\", PlayerPrefs.GetInt(\"n\") + count); "
                   "a.name = \"A\" + PlayerPrefs.GetInt(\"n\"); } }"});
    hs_world *reused = start_file(scene, (hs_game_setup){0});
    uint64_t seed = 21;
    for (int round = 0; round < ROUNDS; round++) {
        hs_step steps[MOST_STEPS];
        const size_t count = random_below(&seed, MOST_STEPS + 1);
        for (size_t i = 0; i < count; i++)
            steps[i] = choices[random_below(&seed, COUNT(choices))];
        hs_world *fresh = start_file(scene, (hs_game_setup){0});
        assert_string_equal(state_after(reused, steps, count), state_after(fresh, steps, count));
        hs_world_destroy(fresh);
    }
    hs_world_destroy(reused);
}
