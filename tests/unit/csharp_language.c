// The language and its library. The .out files beside the programs are what Mono printed for them, compiled by Roslyn.
#include "support/csharp.h"

#include "core/file.h"

static const char *contents(const char *name, const char *ending) {
    hs_text text = {0};
    assert_ok(hs_read_file(format("tests/data/csharp/%s.%s", name, ending), &text, NULL));
    return keep_text(&text);
}

// Nothing in these is absent, so a line about an unknown makes them differ too.
static void check_program(const char *name) {
    sandbox box;
    open_sandbox(&box, contents(name, "cs"));
    box.hears_unknowns = true;
    assert_string_equal(run_method(&box, "Main"), contents(name, "out"));
    close_sandbox(&box);
}

#define PROGRAM(name)                                                                                                  \
    TEST(name##_are_as_in_mono) {                                                                                      \
        check_program(#name);                                                                                          \
    }

PROGRAM(integers)
PROGRAM(reals)
PROGRAM(strings)
PROGRAM(classes)
PROGRAM(structs)
PROGRAM(functions)
PROGRAM(control)
PROGRAM(collections)
PROGRAM(queries)
PROGRAM(dates)
PROGRAM(tasks)
PROGRAM(idioms)
PROGRAM(regexes)
PROGRAM(corners)

TEST(indices_and_ranges_count_from_either_end) {
    assert_string_equal(
        run_members("static void Main() { int[] a = { 1, 2, 3, 4 }; var list = a.ToList(); list[^1] += 5;"
                    "Log(string.Join(\"\", a[1..^1]) + \"window\"[^3..] + list[^1] + a[..].Length); }"),
        "23dow94\n");
}

TEST(a_cast_after_case_is_no_pattern) {
    assert_string_equal(
        run_members("const int One = 1; static void Main() { switch (DayOfWeek.Friday) {"
                    "case (DayOfWeek)One: Log(1); break; case (DayOfWeek)(One + 4): Log(5); break; } }"),
        "5\n");
}

TEST(an_interface_may_have_bodies) {
    assert_string_equal(
        run_members("interface I { int N { get; } int Twice() => N * 2; } class A : I { public int N => 4; }"
                    "static void Main() { I i = new A(); Log(i.Twice()); }"),
        "8\n");
}

TEST(the_preprocessor_keeps_lines_and_sees_no_directive_in_a_string) {
    assert_string_equal(run_members("static void Main() {\n#if EDITOR\n it's not C# {\n#elif PLAYER && !(A || B)\n"
                                    "#if EDITOR\n#else\nLog(@\"\n#endif\".Length);\n#endif\n#else\nLog(0);\n#endif\n"
                                    "throw new Exception(\"here\"); }"),
                        "7\nException: here (Main 13)\n");
}

TEST(a_byte_order_mark_may_stand_before_any_directive) {
    assert_string_equal(run_members("static void Main() {\n\xef\xbb\xbf#if EDITOR\nLog(1);\n#endif\nLog(2); }"), "2\n");
}

TEST(a_conditional_method_is_called_only_with_its_symbol) {
    assert_string_equal(run_members("[Conditional(\"EDITOR\")] static void A(int n) => Log(n);"
                                    "[Conditional(\"PLAYER\")] static void B(int n) => Log(n);"
                                    "static void Main() { int n = 1; A(n++); B(n); }"),
                        "1\n");
}

static const char *run_bytes(const char *bytes, size_t size) {
    sandbox box;
    open_sandbox(&box, "");
    assert_ok(hs_cs_add_source(box.program, "Other.cs", bytes, size));
    const char *lines = run_method(&box, "Main");
    close_sandbox(&box);
    return lines;
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    const char *const expected = "\xc3\xa9\nException: x (Main 3)\n";
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < COUNT(endings); i++) {
        const char *text =
            format("\xef\xbb\xbf#region R%sclass\xc2\xa0Program { static void Main() { Host.Log(\"\xc3\xa9\"); // c%s"
                   "throw new System.Exception(\"x\"); } }",
                   endings[i], endings[i]);
        assert_string_equal(run_bytes(text, strlen(text)), expected);
    }
    const char *latin =
        "\n\nclass Program { static void Main() { Host.Log(\"\xe9\"); throw new System.Exception(\"x\"); } }";
    char wide[256] = "\xff\xfe";
    for (size_t i = 0; latin[i]; i++)
        wide[2 + 2 * i] = latin[i];
    assert_string_equal(run_bytes(wide, 2 + 2 * strlen(latin)), expected);
}

TEST(a_class_of_the_game_hides_a_bound_one_but_not_from_the_library) {
    sandbox box;
    open_sandbox(&box, "using System.Linq; using System.Collections.Generic; using Engine;"
                       "namespace System.Collections.Generic { class List<T> { public int Count => -1; } }"
                       "class Thing { public string Handle => \"own\"; }"
                       "class Program { static void Main() =>"
                       "Host.Log(new List<int>().Count + new Thing().Handle + new[] { 1, 2 }.ToList().Count); }");
    assert_string_equal(run_method(&box, "Main"), "-1own2\n");
    close_sandbox(&box);
}

TEST(parts_join_across_files_and_namesakes_stay_apart) {
    static const char *const files[][2] = {
        {"A/Use.cs", "using Text = System.String; partial class Program { static Text A() => Same.Name; }"},
        {"A/Same.cs", "class Same { public const string Name = \"a\"; }"},
        {"B/Same.cs", "class Same { public const string Name = \"b\"; }"},
        {"B/Use.cs", "partial class Program { static void Main() => Host.Log(A() + Same.Name); }"},
    };
    sandbox box;
    open_sandbox(&box, "");
    for (size_t i = 0; i < COUNT(files); i++)
        assert_ok(hs_cs_add_source(box.program, files[i][0], files[i][1], strlen(files[i][1])));
    assert_string_equal(run_method(&box, "Main"), "ab\n");
    close_sandbox(&box);
}

TEST(a_plugin_does_not_see_the_games_types) {
    const char *plugin = "using System; class Plugin { public static string Name => typeof(Action).FullName; }";
    sandbox box;
    open_sandbox(&box, "using System; class Action { }"
                       "class Program { static void Main() => Host.Log(typeof(Action) + \" \" + Plugin.Name); }");
    assert_ok(hs_cs_add_plugin_source(box.program, "Plugins/Plugin.cs", plugin, strlen(plugin)));
    assert_string_equal(run_method(&box, "Main"), "Action System.Action\n");
    close_sandbox(&box);
}

TEST(going_up_a_path_ends_above_its_root) {
    assert_string_equal(
        run_members("static void Main() { foreach (var start in new[] { \"C:/a/b.txt\", \"/a\", \"a/b\" })"
                    " for (var at = start; !string.IsNullOrEmpty(at); at = Path.GetDirectoryName(at)) Log(at);"
                    " Log(Path.GetDirectoryName(\"C:/\") == null); }"),
        "C:/a/b.txt\nC:\\a\nC:\\\n/a\n\\\na/b\na\nTrue\n");
}

TEST(an_enums_members_come_by_their_bits_and_are_parsed_in_any_case) {
    assert_string_equal(
        run_members("enum E { Late = 5, Minus = -1, Über = 2, Twin = 5 } static void Main() {"
                    " Log(string.Join(\" \", Enum.GetNames(typeof(E)))); Log((int)Enum.Parse<E>(\"über, LATE\", true));"
                    " Log(Enum.TryParse(\"late\", out E e) || Enum.IsDefined(typeof(E), \"Lat\")); }"),
        "Über Late Twin Minus\n7\nFalse\n");
}

TEST(files_start_empty_and_stay_in_memory) {
    assert_string_equal(
        run_members(
            "static void Main() { Log(File.Exists(\"Makefile\") || Directory.Exists(\"tests\"));"
            "var path = Path.Combine(\"C:/Saves\", \"slot\", \"one.txt\");"
            "try { File.ReadAllText(path); } catch (FileNotFoundException) { Log(\"none\"); }"
            "using (var writer = new StreamWriter(path)) writer.WriteLine(1); File.AppendAllText(path, \"two\");"
            "Log(string.Join(\"|\", File.ReadAllLines(\"c:/saves/x/../SLOT/one.txt\")));"
            "Log(new DirectoryInfo(\"C:/Saves\").GetFiles(\"*.txt\", SearchOption.AllDirectories)[0].Name);"
            "Directory.Delete(\"C:/Saves/slot\", true); Log(File.Exists(path) + \" \" + "
            "Directory.Exists(\"C:/Saves\")); }"),
        "False\nnone\n1|two\none.txt\nFalse True\n");
}
