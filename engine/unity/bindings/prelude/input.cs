// The old Input Manager: keys, the mouse, and the buttons and axes that the project has named.
using System;
using System.Collections.Generic;
using System.Linq;
using Hitscope;

namespace UnityEngine {
    public enum TouchPhase { Began, Moved, Stationary, Ended, Canceled }

    public struct Touch {
        public int fingerId { get; set; }
        public int tapCount { get; set; }
        public Vector2 position { get; set; }
        public Vector2 deltaPosition { get; set; }
        public TouchPhase phase { get; set; }
    }

    public class Input {
        [Serializable]
        class Axis {
            public string m_Name, negativeButton, positiveButton, altNegativeButton, altPositiveButton;
            KeyCode[] keys;
            // The positive two, and then the negative two.
            public KeyCode[] Keys => keys ??= new[] { positiveButton, altPositiveButton, negativeButton, altNegativeButton }.Select(KeyNamed).ToArray();
        }

        class Settings {
            public List<Axis> m_Axes = new List<Axis> {
                new Axis { m_Name = "Horizontal", negativeButton = "left", positiveButton = "right", altNegativeButton = "a", altPositiveButton = "d" },
                new Axis { m_Name = "Vertical", negativeButton = "down", positiveButton = "up", altNegativeButton = "s", altPositiveButton = "w" },
                new Axis { m_Name = "Fire1", positiveButton = "left ctrl", altPositiveButton = "mouse 0" },
                new Axis { m_Name = "Jump", positiveButton = "space" },
                new Axis { m_Name = "Submit", positiveButton = "return", altPositiveButton = "space" },
                new Axis { m_Name = "Cancel", positiveButton = "escape" },
            };
        }

        static Settings settings;
        static readonly Dictionary<string, Axis[]> axes = new Dictionary<string, Axis[]>();
        static readonly Dictionary<string, KeyCode> named = new Dictionary<string, KeyCode>();
        internal static readonly List<KeyCode> held = new List<KeyCode>(), pressed = new List<KeyCode>(), released = new List<KeyCode>();
        static readonly HashSet<KeyCode> asked = new HashSet<KeyCode>();
        static Vector2? position;
        internal static Vector2 movement;

        // ---- what the world tells

        internal static bool HasNews => pressed.Count > 0 || released.Count > 0;

        internal static void Point(Vector2 point, Vector2 wheel) {
            Vector2 screen = Player.ScreenSize(false);
            bool hasGoneAway = Mathf.Abs(point.x) > 100 * screen.x;
            if (!hasGoneAway) {
                movement = position == null ? Vector2.zero : point - position.Value;
                position = point;
            }
            mouseScrollDelta = wheel;
        }

        internal static void Press(KeyCode key, bool isDown) {
            if (isDown) asked.Clear();
            if (isDown == held.Contains(key)) return;
            (isDown ? pressed : released).Add(key);
            if (isDown) held.Add(key);
            else held.Remove(key);
        }

        internal static void EndFrame() {
            pressed.Clear();
            released.Clear();
            movement = mouseScrollDelta = Vector2.zero;
        }

        // A key whose press a script waits for is worth trying when states are explored.
        internal static KeyCode Ask(KeyCode key) {
            if (key != KeyCode.None && key < KeyCode.Mouse0 && Doubt.IsKnown(key)) asked.Add(key);
            return key;
        }

        internal static string[] AskedKeys() => asked.OrderBy(key => key == KeyCode.Escape ? 0 : (int)key).Select(key => key.ToString()).ToArray();

        // Takes a KeyCode's own name, or one as the Input Manager writes it: "escape", "left shift", "1", "[1]", "up".
        internal static bool TryFindKey(string name, out KeyCode key) {
            string plain = name.Replace(" ", "").ToLower().Replace("ctrl", "control").Replace("cmd", "command");
            if (plain.Length == 1 && !char.IsLetter(plain[0])) {
                key = (KeyCode)plain[0];
                return Enum.IsDefined(typeof(KeyCode), key);
            }
            if (plain.Length == 3 && plain[0] == '[') plain = "keypad" + plain[1];
            if (plain == "up" || plain == "down" || plain == "left" || plain == "right") plain += "arrow";
            if (plain == "enter") plain = "keypadenter";
            key = KeyCode.None;
            if (named.TryGetValue(plain, out key)) return true;
            if (plain == "" || !char.IsLetter(plain[0]) || !Enum.TryParse(plain, true, out key)) return false;
            named[plain] = key;
            return true;
        }

        static KeyCode KeyNamed(string name) => name != null && TryFindKey(name, out KeyCode key) ? key : KeyCode.None;

        // ---- keys

        public static bool GetKey(KeyCode key) => held.Contains(key);
        public static bool GetKeyDown(KeyCode key) => pressed.Contains(Ask(key));
        public static bool GetKeyUp(KeyCode key) => released.Contains(Ask(key));
        public static bool GetKey(string name) => GetKey(KeyNamed(name));
        public static bool GetKeyDown(string name) => GetKeyDown(KeyNamed(name));
        public static bool GetKeyUp(string name) => GetKeyUp(KeyNamed(name));
        public static bool anyKey => Ask(KeyCode.Space) != KeyCode.None && held.Count > 0;
        public static bool anyKeyDown => Ask(KeyCode.Space) != KeyCode.None && pressed.Count > 0;
        public static string inputString => string.Concat(pressed.Where(key => key >= KeyCode.Space && key <= KeyCode.Z).Select(key => ((char)key).ToString()));
        public static string compositionString => "";
        public static void ResetInputAxes() { }

        // ---- named buttons and axes

        // A scene calls this as it opens. Otherwise they would be read again after each return to a checkpoint.
        internal static void ReadSettings() => settings ??= (Settings)Project.ReadSettings(new Settings(), "InputManager");

        static Axis[] AxesNamed(string name) {
            ReadSettings();
            if (!axes.TryGetValue(name, out Axis[] found)) axes[name] = found = settings.m_Axes.Where(axis => axis.m_Name == name).ToArray();
            return found;
        }

        static bool HasButton(List<KeyCode> keys, string name, bool isAsked) {
            Axis[] found = AxesNamed(name);
            if (isAsked && found.Length > 0) Ask(found[0].Keys[0]);
            return keys.Count > 0 && found.Any(axis => axis.Keys.Any(keys.Contains));
        }

        internal static bool IsButtonNewlyDown(string name) => HasButton(pressed, name, false);
        public static bool GetButton(string buttonName) => HasButton(held, buttonName, false);
        public static bool GetButtonDown(string buttonName) => HasButton(pressed, buttonName, true);
        public static bool GetButtonUp(string buttonName) => HasButton(released, buttonName, true);
        public static float GetAxis(string axisName) => GetAxisRaw(axisName);

        public static float GetAxisRaw(string axisName) {
            if (axisName == "Mouse ScrollWheel") return mouseScrollDelta.y / 10;
            if (held.Count == 0) return 0;
            foreach (Axis axis in AxesNamed(axisName)) {
                int index = Array.FindIndex(axis.Keys, held.Contains);
                if (index >= 0) return index < 2 ? 1 : -1;
            }
            return 0;
        }

        // ---- the mouse, which on a phone is also the one finger

        public static Vector3 mousePosition => position ?? Player.ScreenSize(false) / 2;
        public static Vector2 mouseScrollDelta { get; private set; }
        public static bool mousePresent => !Player.IsPhone;
        public static bool GetMouseButton(int button) => held.Contains(KeyCode.Mouse0 + button);
        public static bool GetMouseButtonDown(int button) => pressed.Contains(KeyCode.Mouse0 + button);
        public static bool GetMouseButtonUp(int button) => released.Contains(KeyCode.Mouse0 + button);
        public static bool touchSupported => Player.IsPhone;
        public static bool multiTouchEnabled { get; set; } = true;
        public static bool simulateMouseWithTouches { get; set; } = true;
        public static int touchCount => (GetMouseButton(0) || GetMouseButtonUp(0)) && Player.IsPhone ? 1 : 0;
        public static Touch[] touches => touchCount > 0 ? new[] { GetTouch(0) } : new Touch[0];
        public static Vector3 acceleration => Vector3.zero;
        public static string[] GetJoystickNames() => new string[0];

        public static Touch GetTouch(int index) {
            if (index >= touchCount) throw new ArgumentException("Index out of bounds.");
            TouchPhase phase = movement == Vector2.zero ? TouchPhase.Stationary : TouchPhase.Moved;
            if (GetMouseButtonUp(0)) phase = TouchPhase.Ended;
            else if (GetMouseButtonDown(0)) phase = TouchPhase.Began;
            return new Touch { position = mousePosition, deltaPosition = movement, phase = phase, tapCount = 1 };
        }
    }
}
