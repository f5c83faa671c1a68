// Object, and the classes from which every component and asset comes.
//
// What is internal here is hidden from the game, so its scripts may use the same names.
using System;
using System.Collections;
using System.Collections.Generic;
using Hitscope;

namespace UnityEngine {
    public enum HideFlags { None = 0, HideInHierarchy = 1, HideInInspector = 2, DontSaveInEditor = 4, NotEditable = 8, DontSaveInBuild = 16, DontUnloadUnusedAsset = 32, DontSave = 52, HideAndDontSave = 61 }
    public enum FindObjectsSortMode { None, InstanceID }
    public enum FindObjectsInactive { Exclude, Include }
    public enum SendMessageOptions { RequireReceiver, DontRequireReceiver }
    public enum RuntimeInitializeLoadType { AfterSceneLoad, BeforeSceneLoad, AfterAssembliesLoaded, BeforeSplashScreen, SubsystemRegistration }

    public interface ISerializationCallbackReceiver {
        void OnBeforeSerialize();
        void OnAfterDeserialize();
    }

    public class UnityException : Exception {
        public UnityException() { }
        public UnityException(string message) : base(message) { }
    }

    public class MissingReferenceException : NullReferenceException {
        public MissingReferenceException() { }
        public MissingReferenceException(string message) : base(message) { }
    }

    public class MissingComponentException : Exception {
        public MissingComponentException() { }
        public MissingComponentException(string message) : base(message) { }
    }

    public class Object {
        internal long node;       // of a GameObject or a component; otherwise 0
        internal int assetNumber; // of what a file holds; otherwise 0
        internal bool isDoomed, isEnding, isGone;
        internal long doomedAt; // the line that destroyed it
        internal string ownName;
        int instanceId;
        static int lastInstanceId;

        internal bool IsAlive => !isGone && (node == 0 || Tree.Exists(node));
        // The node, for a use that a destroyed object must refuse.
        internal long Handle => isGone ? -2 : node;

        // The last step of its destruction.
        internal virtual void Remove() => isGone = assetNumber == 0;

        public string name {
            get => node != 0 ? Record.Text(Handle, "name") : ownName ??= assetNumber != 0 ? Project.AssetName(assetNumber) : "";
            set {
                if (node != 0) Record.Set(Handle, "name", value);
                else ownName = value;
            }
        }

        public HideFlags hideFlags { get; set; }
        public int GetInstanceID() => instanceId != 0 ? instanceId : instanceId = ++lastInstanceId;
        public override int GetHashCode() => GetInstanceID();
        public override bool Equals(object other) => (other is null || other is Object) && this == (Object)other;
        public override string ToString() => IsAlive ? name + " (" + GetType().FullName + ")" : "null";

        public static implicit operator bool(Object value) => !Tree.IsNull(value);
        public static bool operator !=(Object a, Object b) => !(a == b);
        public static bool operator ==(Object a, Object b) {
            if (a is null) return Tree.IsNull(b);
            return b is null ? Tree.IsNull(a) : ReferenceEquals(a, b);
        }

        // ---- destroying

        public static void Destroy(Object obj, float t = 0) {
            if (Doubt.IsOpaque(obj)) Log.PassOver();
            else if (obj == null || obj is Transform) return;
            else if (Timer.Sane(t) > 0) Loop.routines.Add(new Timer(null, null, () => Destroy(obj), t, 0));
            else Life.Doom(obj);
        }

        public static void DestroyObject(Object obj, float t = 0) => Destroy(obj, t);

        public static void DestroyImmediate(Object obj, bool allowDestroyingAssets = false) {
            if (Doubt.IsOpaque(obj)) Log.PassOver();
            else if (obj != null && !(obj is Transform)) Life.DestroyNow(obj);
        }

        // Unity keeps only a root.
        public static void DontDestroyOnLoad(Object target) {
            if (Doubt.IsOpaque(target) || target == null || target.node == 0) return;
            GameObject holder = Tree.ObjectOf(target.node);
            if (Tree.Parent(holder.node) is null) holder.home = Scenes.lasting;
        }

        // ---- copying

        public static T Instantiate<T>(T original) where T : Object => (T)Copy(original, null, null);
        public static T Instantiate<T>(T original, Transform parent) where T : Object => (T)Copy(original, parent, null);

        public static T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object {
            if (!worldPositionStays) return (T)Copy(original, parent, null);
            return (T)Copy(original, parent, copy => copy.TakePlaceOf(Tree.ObjectOf(original.node).transform));
        }

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent = null) where T : Object =>
            (T)Copy(original, parent, copy => copy.SetPositionAndRotation(position, rotation));

        static Object Copy(Object original, Transform parent, Action<Transform> place) {
            if (Doubt.IsOpaque(original)) return (Object)Log.PassOver();
            if (original == null) throw new ArgumentException("The Object you want to instantiate is null.");
            if (original.node == 0) return original.CopyAsset();
            if (Doubt.IsOpaque(parent)) return (Object)Log.PassOver();
            GameObject copy = Tree.Copy(original.node, parent == null ? 0 : parent.node);
            copy.name += "(Clone)";
            copy.home = Scenes.active;
            place?.Invoke(copy.transform);
            Object twin = original is Component component ? copy.attached[component.Position] : (Object)copy;
            Life.RefreshBelow(copy);
            return twin;
        }

        internal virtual Object CopyAsset() {
            Object copy = Reflect.Create(GetType());
            Reflect.CopyFields(this, copy);
            copy.name = name + "(Clone)";
            return copy;
        }

        // ---- finding

        public static T FindObjectOfType<T>(bool includeInactive = false) => (T)Search.First(0, typeof(T), Scope.Everywhere, includeInactive);
        public static Object FindObjectOfType(Type type, bool includeInactive = false) => (Object)Search.First(0, type, Scope.Everywhere, includeInactive);
        public static T[] FindObjectsOfType<T>(bool includeInactive = false) => (T[])Search.All(0, typeof(T), Scope.Everywhere, includeInactive);
        public static Object[] FindObjectsOfType(Type type, bool includeInactive = false) => (Object[])Search.All(0, type, Scope.Everywhere, includeInactive);
        public static T FindFirstObjectByType<T>(FindObjectsInactive inactive = FindObjectsInactive.Exclude) => FindObjectOfType<T>(inactive == FindObjectsInactive.Include);
        public static T FindAnyObjectByType<T>(FindObjectsInactive inactive = FindObjectsInactive.Exclude) => FindFirstObjectByType<T>(inactive);
        public static Object FindFirstObjectByType(Type type, FindObjectsInactive inactive = FindObjectsInactive.Exclude) => FindObjectOfType(type, inactive == FindObjectsInactive.Include);
        public static Object FindAnyObjectByType(Type type, FindObjectsInactive inactive = FindObjectsInactive.Exclude) => FindFirstObjectByType(type, inactive);
        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode = FindObjectsSortMode.None) => FindObjectsOfType<T>();
        public static T[] FindObjectsByType<T>(FindObjectsInactive inactive, FindObjectsSortMode sortMode = FindObjectsSortMode.None) => FindObjectsOfType<T>(inactive == FindObjectsInactive.Include);
        public static Object[] FindObjectsByType(Type type, FindObjectsSortMode sortMode) => FindObjectsOfType(type);
    }

    public class ScriptableObject : Object {
        public static T CreateInstance<T>() where T : ScriptableObject => (T)CreateInstance(typeof(T));
        public static ScriptableObject CreateInstance(string className) => CreateInstance(Type.GetType(className));
        public static ScriptableObject CreateInstance(Type type) => ((ScriptableObject)Reflect.Create(type))?.WakeAsset();

        internal override Object CopyAsset() => ((ScriptableObject)base.CopyAsset()).WakeAsset();

        internal ScriptableObject WakeAsset() {
            Reflect.Send(this, "Awake");
            Reflect.Send(this, "OnEnable");
            return this;
        }
    }

    public class Component : Object {
        internal GameObject holder;
        internal int partNumber; // among those that its node was saved with; 0 if a script has added it

        // The switch of the node's record that stands for its tick, such as "group.enabled"; null if there is none.
        internal virtual string Tick => null;
        internal int Position => Array.FindIndex(holder.attached, other => ReferenceEquals(other, this));

        // A script has added it, so its node's record does not have it yet.
        internal virtual void Install() {
            if (Tick != null) Record.Add(node, Tick);
        }

        internal override void Remove() {
            if (Tick != null && Tree.Exists(node)) Record.Remove(node, Tick);
            holder.Detach(this);
            isGone = true;
        }

        public GameObject gameObject => IsAlive ? holder : throw new MissingReferenceException("The " + GetType().Name + " has been destroyed, but a script still uses it.");
        public Transform transform => gameObject.transform;
        public string tag { get => gameObject.tag; set => gameObject.tag = value; }
        public bool CompareTag(string tag) => gameObject.CompareTag(tag);

        public T GetComponent<T>() => (T)Search.First(Handle, typeof(T), Scope.OnNode, true);
        public Component GetComponent(Type type) => gameObject.GetComponent(type);
        public Component GetComponent(string type) => gameObject.GetComponent(type);
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        public bool TryGetComponent(Type type, out Component component) => gameObject.TryGetComponent(type, out component);
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
        public Component[] GetComponents(Type type) => gameObject.GetComponents(type);
        public void GetComponents<T>(List<T> results) => gameObject.GetComponents(results);
        public T GetComponentInChildren<T>(bool includeInactive = false) => gameObject.GetComponentInChildren<T>(includeInactive);
        public Component GetComponentInChildren(Type type, bool includeInactive = false) => gameObject.GetComponentInChildren(type, includeInactive);
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => gameObject.GetComponentsInChildren<T>(includeInactive);
        public Component[] GetComponentsInChildren(Type type, bool includeInactive = false) => gameObject.GetComponentsInChildren(type, includeInactive);
        public void GetComponentsInChildren<T>(List<T> results) => gameObject.GetComponentsInChildren(false, results);
        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) => gameObject.GetComponentsInChildren(includeInactive, result);
        public T GetComponentInParent<T>(bool includeInactive = false) => gameObject.GetComponentInParent<T>(includeInactive);
        public Component GetComponentInParent(Type type, bool includeInactive = false) => gameObject.GetComponentInParent(type, includeInactive);
        public T[] GetComponentsInParent<T>(bool includeInactive = false) => gameObject.GetComponentsInParent<T>(includeInactive);
        public void GetComponentsInParent<T>(bool includeInactive, List<T> results) => gameObject.GetComponentsInParent(includeInactive, results);

        public void SendMessage(string methodName, SendMessageOptions options) => gameObject.SendMessage(methodName);
        public void SendMessage(string methodName, object value = null, SendMessageOptions options = 0) => gameObject.SendMessage(methodName, value);
        public void SendMessageUpwards(string methodName, SendMessageOptions options) => gameObject.SendMessageUpwards(methodName);
        public void SendMessageUpwards(string methodName, object value = null, SendMessageOptions options = 0) => gameObject.SendMessageUpwards(methodName, value);
        public void BroadcastMessage(string methodName, SendMessageOptions options) => gameObject.BroadcastMessage(methodName);
        public void BroadcastMessage(string methodName, object parameter = null, SendMessageOptions options = 0) => gameObject.BroadcastMessage(methodName, parameter);
    }

    public class Behaviour : Component {
        [SerializeField] internal bool m_Enabled = true;

        public bool enabled {
            get => Tick != null && Record.Has(Handle, Tick) ? Record.Switch(node, Tick) : m_Enabled;
            set {
                bool isRecorded = Tick != null && Record.Has(Handle, Tick);
                if (isRecorded ? !Record.Set(node, Tick, value) : !Doubt.IsKnown(value) || m_Enabled == value) return;
                m_Enabled = value;
                Switched();
            }
        }

        public bool isActiveAndEnabled => !isGone && Tree.IsActive(node) && enabled;

        internal virtual void Switched() { }
    }

    public class MonoBehaviour : Behaviour {
        // What it has been told; see Life.
        internal bool isAwake, isActive, isLive, hasStarted;
        internal bool isCutShort; // it has met a limit
        internal long order;
        bool isClassified, getsMessages;
        List<Routine> routines;
        System.Threading.CancellationTokenSource lifetime;

        internal bool GetsMessages {
            get {
                if (isClassified) return getsMessages;
                isClassified = true;
                getsMessages = Reflect.IsScript(this);
                order = getsMessages ? Reflect.Order(this) : 0;
                return getsMessages;
            }
        }

        internal override void Switched() {
            if (this is EventSystems.IEventSystemHandler) holder.UpdateHandlers();
            if (isAwake) Life.Refresh(this);
        }

        internal void Perish() {
            StopAllCoroutines();
            CancelInvoke();
            lifetime?.Cancel();
        }

        public bool useGUILayout { get; set; } = true;
        public bool didAwake => isAwake;
        public bool didStart => hasStarted;
        public System.Threading.CancellationToken destroyCancellationToken => (lifetime ??= new System.Threading.CancellationTokenSource()).Token;
        public static void print(object message) => Debug.Log(message);

        void Keep(Routine routine) {
            routines ??= new List<Routine>();
            routines.RemoveAll(old => old.isOver);
            routines.Add(routine);
            Loop.routines.Add(routine);
        }

        // ---- coroutines

        internal Coroutine Begin(IEnumerator steps, string name) {
            if (!Tree.IsActive(gameObject.node)) {
                Debug.LogError("Coroutine couldn't be started because the game object '" + this.name + "' is inactive!");
                return null;
            }
            var runner = new Runner(this, steps, name);
            Keep(runner);
            runner.Resume();
            return new Coroutine(runner);
        }

        public Coroutine StartCoroutine(IEnumerator routine) {
            if (Doubt.IsOpaque(routine)) return (Coroutine)Log.PassOver();
            return Begin(routine ?? throw new NullReferenceException("routine is null"), null);
        }

        public Coroutine StartCoroutine(string methodName, object value = null) =>
            Reflect.Send(this, methodName, value) is IEnumerator steps ? Begin(steps, methodName) : null;

        void StopWhere(Predicate<Runner> isMeant) {
            if (routines == null) return;
            foreach (Routine routine in routines)
                if (routine is Runner runner && !runner.isOver && isMeant(runner)) runner.Stop();
        }

        public void StopCoroutine(IEnumerator routine) => StopWhere(runner => runner.first == routine);
        public void StopCoroutine(Coroutine routine) => StopWhere(runner => runner == routine?.runner);
        public void StopCoroutine(string methodName) => StopWhere(runner => runner.name == methodName);
        public void StopAllCoroutines() => StopWhere(runner => true);

        // ---- Invoke

        public void Invoke(string methodName, float time) => InvokeRepeating(methodName, time, 0);

        public void InvokeRepeating(string methodName, float time, float repeatRate) {
            Timer timer = null;
            Keep(timer = new Timer(this, methodName, () => {
                if (IsAlive) Reflect.Send(this, methodName);
                timer.isOver |= !IsAlive || isCutShort;
            }, time, repeatRate));
        }

        static bool IsInvoke(Routine routine, string name) => routine is Timer timer && !timer.isOver && (name == null || timer.name == name);
        public bool IsInvoking(string methodName = null) => routines != null && routines.Exists(routine => IsInvoke(routine, methodName));
        public void CancelInvoke(string methodName = null) => routines?.ForEach(routine => routine.isOver |= IsInvoke(routine, methodName));
    }
}
