using UnityEngine;
using UnityEngine.EventSystems;

public static class Boot
{
    [RuntimeInitializeOnLoadMethod]
    static void Run() { new GameObject("Input", typeof(EventSystem), typeof(StandaloneInputModule)); }
}
