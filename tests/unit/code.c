// Questions about a project's C#: what is known of a class, and what any script names or makes.
#include "support/unity_text.h"

#include "unity/code/classes.h"
#include "unity/code/evidence.h"

static hs_code code;

static void leave(void) {
    hs_close_code(&code);
    hs_project_cache_destroy(code.project);
    code.project = NULL;
}

static hs_code *enter(const char *project) {
    leave();
    assert_ok(hs_project_cache_create(NULL, &code.project));
    assert_ok(hs_project_enter(code.project, write_scratch(format("%s/Assets/Main.unity", project), ""), NULL));
    return &code;
}

static const hs_game_class *script_in(const char *project) {
    const hs_game_class *found;
    assert_ok(hs_class_of_script(enter(project), guid(1), &found));
    assert_non_null(found);
    return found;
}

static const hs_game_class *read_class(const char *source) {
    write_asset("One/Assets/A.cs", 1, source);
    return script_in("One");
}

// A saved field has a plus, and a method under an #if has a hash.
static const char *outline_of(const char *source) {
    const hs_game_class *class = read_class(source);
    hs_text text = {0};
    for (uint32_t i = 0; class->type && i < class->type->fields.count; i++) {
        const cs_member *field = class->type->fields.items[i];
        hs_text_printf(&text, "%s%s ", hs_is_saved_field(field) ? "+" : "-", field->name);
    }
    for (uint32_t i = 0; i < class->method_count; i++) {
        const cs_member *method = class->methods[i];
        if (method->kind == MEMBER_CONSTRUCTOR)
            continue;
        hs_text_printf(&text, "%s%s(", hs_cs_is_conditional(class->program, method) ? "#" : "", method->name);
        for (uint32_t j = 0; j < method->parameters.count; j++)
            hs_text_printf(&text, "%s%s", j > 0 ? "," : "", hs_parameter_type(method, j));
        hs_text_printf(&text, ") ");
    }
    hs_text_printf(&text, "%s", class->gap ? class->gap : "whole");
    return keep_text(&text);
}

TEST(comments_and_every_kind_of_string_hide_their_code) {
    assert_string_equal(
        outline_of(
            "class A { // \" {\n/* void X() {}\n } */ void F() { a = \"a\\\"b // {\"; b = @\"a\\\"\"\n}\\\"; "
            "c = '\"'; d = '{'; e = $\"{(a ? \"}\" : $\"{b}\")} {{ {c:0.0}\"; } void \xe5\xbc\x80(int @class) {} }"),
        "F() \xe5\xbc\x80(int) whole");
}

TEST(lines_are_counted_with_any_line_end_and_a_byte_order_mark) {
    static const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < COUNT(ends); i++) {
        const char *n = ends[i];
        const hs_game_class *class =
            read_class(JOIN("\xef\xbb\xbf#region A", n, "class A { // x", n, "/*", n, "*/ string s = @\"", n, "\";", n,
                            "void F() {}", n, "#if X", n, "void G() {}", n, "#endif", n, "}"));
        assert_null(class->gap);
        assert_int_equal(source_of_member(class, hs_method_named(class, "F", 0)).line, 6);
        assert_int_equal(source_of_member(class, hs_method_named(class, "G", 0)).line, 8);
    }
}

TEST(a_file_with_a_flaw_proves_nothing) {
    assert_string_equal(outline_of("class A { void F() {}"),
                        "F() A.cs could not all be read, since its braces do not pair up");
    assert_contains(outline_of("class A { }\n} void F() {}"), "its braces do not pair up (line 2)");
    assert_contains(outline_of("class A { } /* b"), "a comment is not closed");
    assert_string_equal(outline_of("class A { 12 + 3; void F() {} }"),
                        "F() A.cs could not all be read, since a declaration is not understood");
    assert_string_equal(outline_of("class A { void F() { 12 + + ); } }"), "F() whole");
}

TEST(other_encodings_are_a_flaw_only_where_they_could_mislead) {
    assert_string_equal(outline_of("class A { // \xbf\xaa\xca\xbc\nvoid F() { a = \"\xbf\xaa\"; } }"), "F() whole");
    assert_contains(outline_of("class A { void \xbf\xaa\xca\xbc() {} }"), "it is not UTF-8");
    // In Shift-JIS this character ends in a backslash, which here hides a method in a string.
    assert_contains(outline_of("class A { string a = \"\x95\\\"; void F() {} string b = \"\x95\\\\\"; }"),
                    "it is not UTF-8");
}

TEST(each_arm_of_an_if_is_read_unless_it_is_false_or_splits_a_declaration) {
    assert_string_equal(
        outline_of("class A {\n#if X\nvoid F() {}\n#elif Y\nvoid G() {}\n#else\nvoid H() {}\n#endif\nvoid I() {} }"),
        "#H() I() #F() #G() whole");
    assert_string_equal(
        outline_of(
            "class A {\n  # if false // off\ndon't {\n#if X\n#else\nvoid F() {}\n#endif\n#endif\nvoid G() {}\n}"),
        "G() whole");
    assert_string_equal(outline_of("#if X\nclass A { void F() {} }\n#endif"), "F() whole");
    const char *split = "class A {\n#if X\nvoid F(int a) {\n#else\nvoid G() {\n#endif\n} void H() {} }";
    assert_string_equal(outline_of(split), "#G() H() whole");
    assert_true(hs_class_leaves_out(read_class(split), "F"));
    assert_false(hs_class_leaves_out(read_class(split), "H"));
}

TEST(fields_are_serialized_as_unity_does_it) {
    assert_string_equal(
        outline_of("class A { public int a, b = F<x, y, z>(1, 2), c; int d; [SerializeField] int e; "
                   "[System.NonSerialized] public int f; public readonly int i; public int K { get; set; } = 1; "
                   "[field: SerializeField] int L { get; } }"),
        "+a +b +c -d +e -f -i -<K>k__BackingField +<L>k__BackingField get_K() set_K(int) get_L() whole");
    const hs_game_class *class =
        read_class("class A { [Header(\"x\"), FormerlySerializedAs(\"old\")] [SerializeField] UI.Page[] a; }");
    assert_string_equal(hs_former_name(class->program, hs_field_named(class, "a"), 0), "old");
    assert_null(hs_former_name(class->program, hs_field_named(class, "a"), 1));
}

TEST(a_parameter_has_its_real_type) {
    assert_string_equal(
        outline_of("using Level = System.Int32; class A : B<float> { void F(Level a, params string[] b) {} } "
                   "class B<T> { void G(T a, object b) {} }"),
        "F(int,string) G(float,object) whole");
}

TEST(a_class_has_its_other_parts_and_its_bases_from_any_file) {
    write_asset("Whole/Assets/Menu.cs", 1, "namespace G { partial class Menu : ITap { void A() {} } }");
    write_asset(
        "Whole/Assets/More.cs", 2,
        "using UI; namespace G { partial class Menu : Page<Menu> { void B() {} } } partial class Menu { void X() {} }");
    write_asset("Whole/Assets/Pages.cs", 3,
                "namespace UI { class Page<T> : Button { void C() {} } class Page { void X() {} } } "
                "namespace Other { class Page<T> { void X() {} } }");
    write_asset("Whole/Assets/ITap.cs", 4, "interface ITap : IPointerDownHandler { void X(); }");
    const hs_game_class *menu = script_in("Whole");
    assert_null(menu->gap);
    assert_true(hs_method_named(menu, "A", 0) && hs_method_named(menu, "B", 0));
    assert_null(hs_method_named(menu, "X", 0));
    assert_non_null(hs_method_named(menu, "C", 0));
    assert_true(hs_class_is_a(menu, "Selectable") && hs_class_is_a(menu, "IPointerDownHandler"));
    assert_false(hs_class_is_a(menu, "Toggle"));
}

TEST(a_base_that_is_not_in_view_counts_if_it_is_the_only_one) {
    const char *page = "namespace UI { class Page<T> { void F() {} } } class A : Page<A> {} ";
    assert_string_equal(outline_of(page), "F() whole");
    assert_contains(outline_of(JOIN(page, "namespace Shop { class Page<T> {} }")), "Page is not in the project");
}

TEST(what_could_not_be_read_of_a_class_is_told) {
    write_asset("Base/Assets/Menu.cs", 1, "class Menu : Net.Page {}");
    write_asset("Base/Assets/Page.cs", 2, "class Page : MonoBehaviour {}");
    assert_string_equal(script_in("Base")->gap, "its base class Page is not in the project");
    write_asset("Circle/Assets/Menu.cs", 1, "class Menu : Page {} class Page : Menu {}");
    assert_string_equal(script_in("Circle")->gap, "its bases could not be followed");
    write_asset("Wide/Assets/Menu.cs", 1, "partial class Menu : MonoBehaviour {}");
    write_scratch_bytes("Wide/Assets/Part.cs", "p\0a\0", 4);
    assert_string_equal(script_in("Wide")->gap, "Menu is partial, and Part.cs could not be read");
    write_asset("Twins/Assets/Menu.cs", 1, "class Menu : Page {}");
    write_asset("Twins/Assets/A/Page.cs", 2, "class Page : MonoBehaviour {}");
    write_asset("Twins/Assets/B/Page.cs", 3, "class Page : MonoBehaviour { void F() {} }");
    assert_non_null(script_in("Twins")->gap);
}

TEST(a_script_of_unitys_packages_is_known_though_it_does_not_run) {
    write_asset("Pack/Library/PackageCache/com.unity.pad@1/Stick.cs", 1,
                "#if HAS_UI\nclass Stick : Control, IDragHandler {}\n#endif");
    write_asset("Pack/Library/PackageCache/com.unity.pad@1/Control.cs", 2,
                "class Control : MonoBehaviour { void F() {} }");
    const hs_game_class *stick = script_in("Pack");
    assert_false(stick->runs);
    assert_null(stick->gap);
    assert_true(hs_class_is_a(stick, "IDragHandler") && hs_method_named(stick, "F", 0));
}

TEST(a_file_is_read_once_for_a_project) {
    const char *path = write_asset("Once/Assets/Menu.cs", 1, "class Menu : MonoBehaviour { void F() {} }");
    const hs_game_class *first = script_in("Once"), *second;
    hs_close_code(&code);
    remove(path);
    assert_ok(hs_class_of_script(&code, guid(1), &second));
    assert_ptr_equal(first, second);
    assert_non_null(hs_method_named(second, "F", 0));
}

static int line_of_creation(const char *project, const char *source) {
    hs_sighting sighting;
    write_asset(format("%s/Assets/A.cs", project), 1, format("class A { void F() {\n%s } }", source));
    assert_ok(hs_find_creation(enter(project), "EventSystem", &sighting));
    return sighting.line;
}

TEST(making_a_component_is_told_from_looking_for_one) {
    assert_int_equal(line_of_creation("Make", "o.AddComponent<UnityEngine.EventSystems.EventSystem>();"), 2);
    assert_int_equal(line_of_creation("Make", "new GameObject(\"a\", typeof(EventSystem));"), 2);
    assert_int_equal(line_of_creation("Make", "o.AddComponent<Mine>(); } class Mine : EventSystem {"), 2);
    assert_int_equal(line_of_creation("Make", "#if OTHER\no.AddComponent<EventSystem>();\n#endif\n"), 3);
    assert_int_equal(line_of_creation("Make", "FindObjectOfType(typeof(EventSystem)); GetComponent<EventSystem>();"),
                     0);
    assert_int_equal(line_of_creation("Make", "Log(\"AddComponent<EventSystem>()\");"), 0);
}

static hs_status count_namer(void *user, const char *path) {
    assert_contains(path, "Assets/A.cs");
    ++*(int *)user;
    return HS_OK;
}

static int namers_of(const char *scene) {
    int count = 0;
    assert_ok(hs_visit_namers(code.project, scene, ".unity", count_namer, &count));
    return count;
}

TEST(names_and_resolutions_are_found) {
    write_asset("Ask/Assets/A.cs", 1,
                "class A { [Header(\"Two\")] const int W = 800; void F() { Load(\"Levels/One.unity\"); "
                "Load(\"Someone\"); // \"Two\"\n"
                "Screen.SetResolution(W, 600, FullScreenMode.Windowed); if (name == \"Two\") {} } }");
    write_asset("Ask/Assets/Editor/B.cs", 2,
                "class B { void F() { Load(\"Two\"); Screen.SetResolution(w, h, true); } }");
    enter("Ask");
    for (int round = 0; round < 4; round++) { // a file that is often searched is then sifted in another way
        assert_int_equal(namers_of("One"), 1);
        assert_int_equal(namers_of("Two"), 0);
        assert_int_equal(namers_of("one"), 0);
    }
    hs_resolutions sizes;
    assert_ok(hs_find_resolutions(code.project, &sizes));
    assert_true(sizes.count == 1 && !sizes.has_others);
    assert_true(sizes.items[0].width == 800 && sizes.items[0].height == 600);
}
