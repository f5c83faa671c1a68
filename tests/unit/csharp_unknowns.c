// What the interpreter does where code is absent.
#include "support/csharp.h"

static const char *hear_members(const char *members) {
    sandbox box;
    open_sandbox(&box, program_with(members));
    box.hears_unknowns = true;
    const char *lines = run_method(&box, "Main");
    close_sandbox(&box);
    return lines;
}

TEST(calls_of_what_is_absent_do_nothing_and_are_named) {
    assert_string_equal(
        hear_members("static void Main() { var sound = Audio.Manager.Create(\"tap\"); sound.Start();\n"
                     "Stats.Tags[\"page\"] = 1; Track track = null; new Thing().Spin(); Thing.Count();\n"
                     "new Thing().Shown = true; Log(\"on\"); }"),
        "passed over 1: Audio.Manager.Create\npassed over 2: Stats.Tags\n"
        "passed over 2: Thing.Spin\non Thing\npassed over 2: Thing.Count\n"
        "passed over 3: Thing.Shown\non Thing\non\n");
}

TEST(a_stand_in_is_carried_through_what_is_computed) {
    assert_string_equal(
        run_members("static void Main() { int n = Net.Count;\nstring s = Net.Name;\nbool b = Net.IsUp;\n"
                    "Log(n * 2 + 3); Log(\"v\" + s); Log(!b); Log(s != \"v1\"); Log(s == null);"
                    "Log(string.IsNullOrEmpty(s)); Log(Math.Max(n, 4)); Log($\"{n:00}\".Length > 9); Log(1 + 2); }"),
        "unknown from 1: 3\nunknown from 2: v\nunknown from 3: True\nunknown from 2: True\n"
        "unknown from 2: False\nunknown from 2: True\nunknown from 1: 4\nunknown from 1: False\n3\n");
}

TEST(nothing_throws_because_of_a_stand_in) {
    const char *lines = run_members(
        "static void Main() { int n = Net.Count; string s = Net.Name; Thing t = Net.Thing;"
        "Log(5 / n); Log(new[] { 1 }[n - 1]); Log(new List<int>()[n]); Log(int.Parse(s)); Log(s.Substring(3));"
        "Log(new Dictionary<string, int>()[s]); Log(t.Handle); Log((Program)Net.Any); Log(Thing.Halve(n, out _));"
        "Log(new[] { 1 }.First(x => x == n)); Log(\"end\"); }");
    assert_int_equal(count_occurrences(lines, "unknown from 1: "), 10);
    assert_lacks(lines, "Exception");
    assert_contains(lines, "\nend\n");
}

TEST(an_absent_enum_is_not_taken_to_have_no_members) {
    assert_contains(
        run_members("static void Main() { foreach (string name in Enum.GetNames(typeof(Area))) Log(name); }"),
        "assumed 1: Enum.GetNames(typeof(Area)) is false");
}

TEST(a_fault_beside_an_unknown_still_throws) {
    assert_string_equal(
        run_members("static void Main() { int n = Net.Count;\n"
                    "new[] { 1 }.Where(x => x != n).ToList().ForEach(x => throw new Exception(\"own\")); }"),
        "Exception: own (Main 2) (Main 2)\n");
}

TEST(a_branch_takes_one_arm_and_says_so) {
    assert_string_equal(run_members("static void Main() {\nif (Net.IsUp) Log(1); else Log(2);\n"
                                    "if (Main2() && !Net.IsBanned) Log(3);\nLog(Net.Count >= 1 ? 4 : 5);\n"
                                    "foreach (var room in Net.Rooms) Log(6);\nif (Net.Me != null) Net.Me?.Leave();\n"
                                    "switch (Net.State) { case 1: Log(7); break; default: Log(8); break; } }\n"
                                    "static bool Main2() => true;"),
                        "assumed 2: Net.IsUp is false\n2\nassumed 3: !Net.IsBanned is true\n3\n"
                        "assumed 4: Net.Count >= 1 is false\n5\nassumed 5: Net.Rooms is false\n"
                        "assumed 6: Net.Me != null is true\nassumed 7: case 1 is false\n8\n");
}

TEST(an_assumption_can_be_turned_by_file_and_line) {
    sandbox box;
    open_sandbox(&box, program_with("static void Main() {\nif (Net.IsUp) Log(1);\nif (!Net.IsUp) Log(2);\n"
                                    "if (Net.Count > 0) Log(3); }"));
    assert_ok(hs_cs_assume(box.machine, "Game.cs", 2, true));
    assert_ok(hs_cs_assume(box.machine, "Assets/Game.cs", 3, false));
    assert_status(hs_cs_assume(box.machine, "ame.cs", 4, true), HS_ERROR_NOT_FOUND);
    assert_status(hs_cs_assume(box.machine, "Game.cs", 99, true), HS_ERROR_NOT_FOUND);
    assert_string_equal(run_method(&box, "Main"), "turned 2: Net.IsUp is true\n1\nturned 3: !Net.IsUp is false\n"
                                                  "assumed 4: Net.Count > 0 is false\n");
    close_sandbox(&box);
}

TEST(a_loop_on_a_stand_in_ends) {
    const char *lines =
        run_members("static void Main() { for (var node = Net.Root; node != null; node = node.parent) { } Log(1); }");
    assert_int_equal(count_occurrences(lines, "is true"), CS_MAX_ASSUMED_ROUNDS);
    assert_contains(lines, "node != null is false\n1\n");
}

TEST(so_does_one_that_only_a_break_or_a_return_leaves) {
    const char *lines =
        run_members("static void Main() { while (true) { if (Net.IsDone) { Log(1); break; } } Log(2); }");
    assert_int_equal(count_occurrences(lines, "is false"), CS_MAX_ASSUMED_ROUNDS);
    assert_contains(lines, "Net.IsDone is true\n1\n2\n");
    assert_contains(run_members("static void Main() { for (;;) if (!Net.Next()) return; }"), "!Net.Next() is true\n");
    // A loop with an end of its own needs no such help.
    lines = run_members("static void Main() { for (int i = 0; i < 1100; i++) if (Net.IsDone) break; }");
    assert_int_equal(count_occurrences(lines, "is true"), 0);
}

TEST(a_property_may_be_named_like_its_absent_type) {
    assert_string_equal(run_members("static Target Target => Target.Phone; static void Main() => Log(Target);"),
                        "unknown from 1: \n");
}

TEST(the_library_assumes_nothing_and_gives_unknowns_instead) {
    assert_string_equal(run_members("static void Main() { var names = new List<string> { \"a\" };\n"
                                    "Log(names.Contains(Net.Name)); Log(names.Count(name => Net.Knows(name)));\n"
                                    "names.AddRange(Net.Names); Log(names.Count); }"),
                        "unknown from 2: False\nunknown from 2: 0\nunknown from 3: 1\n");
}

TEST(a_pattern_that_is_beyond_the_library_gives_unknowns) {
    assert_string_equal(
        run_members(
            "static void Main() => Log(System.Text.RegularExpressions.Regex.Replace(\"ab\", \"(?>a)\", \"\"));"),
        "unknown from 1: ab\n");
}

TEST(the_host_hears_of_what_is_handed_over) {
    assert_string_equal(
        hear_members("static void Main() { int score = 5; Net.Fetch(() => Log(1), new Program(), \"s\", out score);\n"
                     "Net.Changed += Main; Log(score); }"),
        "passed over 1: Net.Fetch\nhanded MulticastDelegate\nhanded Program\n"
        "passed over 2: Net.Changed\nhanded MulticastDelegate\nunknown from 1: \n");
}

TEST(a_class_whose_base_is_absent_runs_on_the_hosts) {
    assert_string_equal(
        run_members("class Lobby : NetBehaviour, IAbsent { int n = 2; void Awake() { base.Join(); Log(n * Handle); } }"
                    "class Plain : IAbsent { }"
                    "static void Main() { object lobby = new Thing().Add<Lobby>();"
                    "Log(lobby is NetBehaviour); Log(new Plain() is Thing); Log(new Plain() is IAbsent); }"),
        "14\nTrue\nFalse\nTrue\n");
}

TEST(what_does_not_parse_is_one_unknown_statement) {
    assert_string_equal(
        hear_members("int % broken; static int late = 1 +* ], good = 2; static int fine = 3;\n"
                     "static int Give() { return ] 1; }\n"
                     "static void Main() { Log(1); Log(2 2 (;\nif (true true) { Log(3); } else Log(4);\n"
                     "{ Log(\"open);\n; Log(fine); } Log(Give()); }"),
        "1\npassed over 3: what did not parse\npassed over 4: what did not parse\n"
        "passed over 5: what did not parse\npassed over 1: what did not parse\n3\n"
        "passed over 2: what did not parse\nunknown from 2: \n");
}

TEST(waiting_for_what_is_absent_goes_straight_on) {
    assert_string_equal(
        run_members("static async Quick<int> Own() { await Task.CompletedTask; return 4; }\n"
                    "static async void Main() { await Net.Connect(); Log(await Net.Ask()); Log(await Own()); }"),
        "unknown from 2: \n4\n");
}
