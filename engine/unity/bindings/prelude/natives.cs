// All that the prelude asks of C. ../natives/ has the other side. A `node` is a handle; one whose node is gone throws.
using System;
using UnityEngine;

namespace Hitscope {
    // A node's values, named as in a scene file: "active", "group.alpha". Those of a component that it lacks are unknown.
    static class Record {
        public static extern bool Switch(long node, string field);
        public static extern float Number(long node, string field);
        public static extern int Integer(long node, string field);
        public static extern Vector2 Pair(long node, string field);
        public static extern Vector3 Triple(long node, string field);
        public static extern Vector4 Box(long node, string field); // left, bottom, right, top
        public static extern Color Tint(long node, string field);
        public static extern string Text(long node, string field);
        public static extern GameObject Link(long node, string field);
        public static extern bool Has(long node, string field);
        // Gives whether that changed anything. A link takes a handle. An unknown is not written, but marked as scripted.
        public static extern bool Set(long node, string field, object value);
        // These two are about the component that has the field.
        public static extern void Add(long node, string field);
        public static extern void Remove(long node, string field);
    }

    static class Tree {
        public static bool IsPrefab(long node) => (node & 1) != 0;
        // These two take a node that is gone. A prefab is never active.
        public static extern bool Exists(long node);
        // As `value == null`, which scripts ask all the time. What is not known is taken to exist.
        public static extern bool IsNull(UnityEngine.Object value);
        public static extern bool IsActive(long node);
        // Grows with each change to the scene.
        public static extern long Edits { get; }
        public static extern GameObject ObjectOf(long node);
        public static extern GameObject Parent(long node);
        public static extern int ChildCount(long node);
        public static extern GameObject Child(long node, int index);
        public static extern int SiblingIndex(long node);
        public static extern void SetSiblingIndex(long node, int index);
        public static extern void SetParent(long node, long parent, bool keepsPlace);
        public static extern long Create(GameObject made);
        public static extern GameObject Copy(long node, long parent);
        public static extern void Destroy(long node);
        // Starts the animators and controls from there down. 0 is the whole scene.
        public static extern void Wake(long top);
        // The GameObjects from there down that exist so far. After MakeScripts, all that have scripts do.
        public static extern GameObject[] Made(long top);
        public static extern void MakeScripts(long top);
        public static extern long[] Roots();
    }

    enum Scope { OnNode, InChildren, InParents, Everywhere }

    static class Search {
        public static extern object First(long node, Type type, Scope scope, bool seesInactive);
        public static extern object All(long node, Type type, Scope scope, bool seesInactive); // an array of that type
        public static extern GameObject Child(long node, string path);
        public static extern GameObject Named(string path);
        public static extern GameObject[] Tagged(string tag, bool wantsAll);
    }

    static class Place {
        public static extern Vector3 LocalPosition(long node);
        public static extern Quaternion LocalRotation(long node);
        public static extern Vector3 Position(long node);
        public static extern Quaternion Rotation(long node);
        public static extern Vector3 Scale(long node);
        public static extern Rect Rectangle(long node);
        public static extern Vector3 ToWorld(long node, Vector3 point);
        public static extern Vector3 ToLocal(long node, Vector3 point);
        // Whether layout, and not its own rect, decides its place or size.
        public static extern bool IsDriven(long node);
        public static extern void Settle();
    }

    static class Controls {
        public static extern void SetToggle(long node, bool isOn, bool notifies);
        public static extern void SetSlider(long node, float value);
        public static extern void SetScrollbar(long node, float value);
        public static extern void SetDropdown(long node, int value);
        public static extern void OpenDropdown(long node);
        public static extern void SetOptions(long node, string[] options);
        public static extern bool IsLocked(long node);
        // The content's anchored position, and the two between which it fills the view.
        public static extern Vector3 ScrollRange(long node, bool isVertical);
        public static extern string Words(long node);
        public static extern void SetWords(long node, string words);
    }

    static class Animators {
        public static extern void SetParameter(long node, string name, float value);
        public static extern void Play(long node, string state, float normalizedTime);
        public static extern float Parameter(long node, string name, float fallback);
        public static extern string StateName(long node, int layer);
        public static extern Vector4 StateTimes(long node, int layer); // how far it is, its length, its speed, 1 if it loops
    }

    static class Reflect {
        public static extern bool Has(object script, string method);
        // Calls the method if there is one. An exception in it is logged, and goes no further.
        public static extern object Send(object script, string method);
        public static extern object Send(object script, string method, object argument);
        // Calls the one that takes these arguments, on an object or a Type. False if there is none.
        public static extern bool Call(object target, string method, object[] arguments);
        public static extern long Order(object script);
        // Whether it gets Awake and the rest: a class of the game's does, and one of ours that has [GetsMessages].
        public static extern bool IsScript(object component);
        public static extern UnityEngine.Object Create(Type type);
        public static extern void CopyFields(object from, object to);
        public static extern Type[] Required(Type component);
        // The methods that have [RuntimeInitializeOnLoadMethod]: when each is to run, and -1 past the last.
        public static extern int BootTime(int index);
        public static extern void Boot(int index);
    }

    enum Level { Info, Warning, Error, Exception }

    static class Log {
        public static extern void Write(Level level, object message);
        // The line of the game's that is running.
        public static extern long Here { get; }
        // Notes that something could not be run, and gives an unknown.
        public static extern object PassOver();
        public static extern void Load(string name, int index, string file, bool isAdditive, long askedAt);
        public static extern void CallLoads(string name, int index, bool isMissing);
        public static extern void DropCall(string method, long destroyedAt);
        // Each gives whether it logged a call, which must then be ended. `when` is an event's word in a scene file.
        public static extern bool BeginSavedCall(long node, string when, string method, int earlierNamesakes);
        public static extern bool BeginAddedCall(long node, string when, Delegate listener, long addedAt);
        public static extern bool BeginHandler(long node, string when, object script, string method);
        public static extern void EndCall(bool hasRun);
        public static extern void DescribeListeners(long node, string when, Delegate[] listeners, long[] addedAt);
    }

    static class Player {
        // `isAsked` if a script wants to know, so that its answers may differ from screen to screen.
        public static extern Vector2 ScreenSize(bool isAsked);
        public static extern Vector4 UnsafeEdges { get; }
        public static extern float PixelsPerPoint { get; }
        public static extern bool IsPhone { get; }
        public static extern void SetTimeScale(float scale);
        public static extern void LockCursor(bool isLocked);
        public static extern void SetActiveScene(string file);
    }

    // A branch on an unknown is no assumption within the prelude, but what that method returns is then unknown.
    static class Doubt {
        public static extern object Unknown { get; }
        public static extern bool IsKnown(object value);
        // Whether there is not even a stand-in for it.
        public static extern bool IsOpaque(object value);
    }

    // Files are named from the project's folder. An `asset` is an Object's assetNumber.
    static class Project {
        public static extern string[] BuildScenes();
        public static extern string[] AllScenes();
        public static extern long[] AddScene(string file);
        // Fills the object's saved fields from ProjectSettings/NAME.asset, and gives it back.
        public static extern object ReadSettings(object settings, string name);
        public static extern string LayerName(int layer);
        public static extern string Version { get; }
        public static extern string StreamingFile(string name);
        public static extern object Resources(string path, Type type, bool wantsAll); // an array of that type
        public static extern string AssetName(int asset);
        public static extern string AssetText(int asset);
        public static extern Vector3 SpriteSize(int asset); // width, height, and pixels to a unit
        public static extern void ShowSprite(long node, int asset);
    }
}
