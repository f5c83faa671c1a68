global using System;
using Pair = System.Collections.Generic.KeyValuePair<int, string>;
namespace Game.UI;

[RequireComponent(typeof(Button))]
public sealed partial class Syntax<T> : Page<T>, IPointerClickHandler where T : class, new() {
    [SerializeField, FormerlySerializedAs("old")] private GameObject a, b = null;
    [field: SerializeField] public List<CanvasGroup> Groups { get; private set; } = new();
    const float Wait = 1.5e-3f; /* { */ char c = '\'', d = '{';
    string s = @"a""b\" + $"{(a ? "}" : $@"{b}")} {{ {c:0.0}" + """ raw " """;
    public event Action<(int x, int y)> Moved { add { } remove { } }
    int this[int i] => i >> 1;
    public static bool operator >=(Syntax<T> l, Syntax<T> r) => true;
    enum Kind { One, Two }
    record struct Point(int X, int Y);
#if UNITY_EDITOR
    void Reset(ref int x, string y = "z") { }
#elif false
    don't
#else
    void IPointerClickHandler.OnPointerClick(PointerEventData e) => a?.SetActive(e.tag == "x");
#endif
}
