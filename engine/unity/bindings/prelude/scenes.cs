// Scenes. A load is asked for in one frame and carried out at the start of a later one. Unless the world follows loads,
// one that would replace the scene is only reported, and the game then stands still until the next press.
using System;
using System.Collections.Generic;
using System.Linq;
using Hitscope;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.SceneManagement;

namespace Hitscope {
    sealed class LoadedScene {
        static int lastHandle;
        public readonly int handle = ++lastHandle;
        public string file; // from the project's folder; null for one that a script has made
        public string name;
        public bool isLoaded;

        public static LoadedScene Of(string file) => new LoadedScene { file = file, name = System.IO.Path.GetFileNameWithoutExtension(file) };
    }

    sealed class SceneRequest {
        public LoadedScene scene;
        public string asked;   // the name that the script gave
        public int index = -1; // or the number
        public long askedAt;
        public int frame = Loop.frames;
        public bool isAdditive, unloads;
        public AsyncOperation operation; // may be null
    }

    static class Scenes {
        public static readonly List<LoadedScene> all = new List<LoadedScene>();
        public static readonly LoadedScene lasting = new LoadedScene { name = "DontDestroyOnLoad", isLoaded = true };
        public static LoadedScene first, active;
        public static bool isHalted;
        static readonly List<SceneRequest> requests = new List<SceneRequest>();
        static SceneRequest current;
        static string[] build;

        public static string[] Build => build ??= Project.BuildScenes();

        // An operation that is held back waits for a script, and not for time.
        public static bool HasWork => requests.Count > 0 && (requests[0].operation == null || requests[0].operation.allowSceneActivation || requests[0].operation.progress < 0.9f);

        public static void Resume() => isHalted = false;

        public static bool Open(string file) {
            first = active = LoadedScene.Of(file);
            all.Add(first);
            if (file.EndsWith(".unity")) Input.ReadSettings();
            return file.EndsWith(".unity") && (Build.Length > 0 ? Build[0] == file : Project.AllScenes().Length <= 1);
        }

        static IEnumerable<Job> Boot(RuntimeInitializeLoadType time) {
            for (int i = 0; first.file.EndsWith(".unity") && Reflect.BootTime(i) >= 0; i++) {
                int index = i;
                if (Reflect.BootTime(i) == (int)time) yield return new Errand(() => Reflect.Boot(index));
            }
        }

        public static IEnumerable<Job> Begin() {
            long[] roots = Tree.Roots();
            foreach (Job job in Boot(RuntimeInitializeLoadType.SubsystemRegistration)) yield return job;
            foreach (Job job in Boot(RuntimeInitializeLoadType.AfterAssembliesLoaded)) yield return job;
            foreach (Job job in Boot(RuntimeInitializeLoadType.BeforeSplashScreen)) yield return job;
            foreach (Job job in Boot(RuntimeInitializeLoadType.BeforeSceneLoad)) yield return job;
            foreach (Job job in Wake(first, roots)) yield return job;
            yield return new Errand(() => SceneManager.Announce(null, first, LoadSceneMode.Single));
            foreach (Job job in Boot(RuntimeInitializeLoadType.AfterSceneLoad)) yield return job;
            foreach (Job job in Life.Starts()) yield return job;
        }

        static IEnumerable<Job> Wake(LoadedScene scene, long[] roots) {
            var objects = new List<GameObject>();
            foreach (long root in roots) {
                yield return new Errand(() => {
                    if (scene != first) Tree.ObjectOf(root).home = scene;
                    Tree.MakeScripts(root);
                    objects.AddRange(Tree.Made(root));
                });
            }
            yield return new Errand(() => Tree.Wake(0));
            foreach (Job job in Life.Changes(objects.ToArray())) yield return job;
            scene.isLoaded = true;
        }

        // ---- asking

        // Case does not matter, and any end of the path will do, with or without the file's ending.
        public static bool IsNamed(string file, string name) {
            if (file == null || string.IsNullOrEmpty(name)) return false;
            string ending = name.EndsWith(".unity") ? name : name + ".unity";
            return ("/" + file).EndsWith("/" + ending, StringComparison.OrdinalIgnoreCase);
        }

        public static string FileNamed(string name) => (Build.Length > 0 ? Build : Project.AllScenes()).FirstOrDefault(file => IsNamed(file, name));

        public static AsyncOperation Ask(string name, int index, LoadSceneMode mode, bool isAsync) {
            if (!Doubt.IsKnown(index) || !Doubt.IsKnown(name)) return (AsyncOperation)Log.PassOver();
            string file = name != null ? FileNamed(name) : index >= 0 && index < Build.Length ? Build[index] : null;
            var request = new SceneRequest { asked = name ?? index.ToString(), index = name != null ? -1 : index, askedAt = Log.Here, isAdditive = mode == LoadSceneMode.Additive };
            Log.CallLoads(request.asked, request.index, file == null && Build.Length > 0);
            if (file == null) {
                Log.Load(request.asked, request.index, null, request.isAdditive, request.askedAt);
                Debug.LogError("Scene '" + request.asked + "' couldn't be loaded because it has not been added to the build settings.");
                return null;
            }
            request.scene = LoadedScene.Of(file);
            request.operation = isAsync ? new AsyncOperation() : null;
            // A load that is not async hurries those that were asked for before it.
            foreach (SceneRequest earlier in requests)
                if (!isAsync && earlier.operation != null) earlier.operation.allowSceneActivation = true;
            requests.Add(request);
            all.Add(request.scene);
            return request.operation;
        }

        public static AsyncOperation AskToUnload(LoadedScene scene) {
            if (scene == null || !all.Contains(scene)) throw new ArgumentException("Scene to unload is invalid");
            if (all.Count < 2) return null;
            var request = new SceneRequest { scene = scene, unloads = true, operation = new AsyncOperation() };
            requests.Add(request);
            return request.operation;
        }

        // ---- carrying out

        // Gives the file of the request that CarryOut is to take next, or null.
        public static string NextLoad(bool follows) {
            if (isHalted || requests.Count == 0 || requests[0].frame >= Loop.frames) return null;
            current = requests[0];
            if (current.operation != null && !current.unloads) {
                bool wasReady = current.operation.progress > 0;
                current.operation.progress = 0.9f;
                if (!wasReady || !current.operation.allowSceneActivation) return null;
            }
            requests.RemoveAt(0);
            if (current.unloads) return "";
            Log.Load(current.asked, current.index, current.scene.file, current.isAdditive, current.askedAt);
            if (current.isAdditive || follows) return current.scene.file;
            isHalted = true;
            all.Remove(current.scene);
            foreach (SceneRequest later in requests)
                if (!later.unloads) all.Remove(later.scene);
            requests.Clear();
            return null;
        }

        public static GameObject[] RootsOf(LoadedScene scene) =>
            Tree.Roots().Select(Tree.ObjectOf).Where(root => (root.home ?? first) == scene).ToArray();

        static IEnumerable<Job> Unload(LoadedScene scene) {
            scene.isLoaded = false;
            foreach (GameObject root in RootsOf(scene))
                foreach (Job job in Life.Ending(root)) yield return job;
            all.Remove(scene);
            yield return new Errand(() => SceneManager.AnnounceUnloaded(scene));
        }

        public static void Activate(LoadedScene scene) {
            active = scene;
            if (scene.file != null) Player.SetActiveScene(scene.file);
        }

        public static IEnumerable<Job> CarryOut() {
            SceneRequest request = current;
            LoadedScene before = active;
            if (request.unloads) {
                foreach (Job job in Unload(request.scene)) yield return job;
                if (active == request.scene && all.Count > 0) Activate(all[0]);
            } else {
                foreach (LoadedScene old in all.Where(scene => scene.isLoaded && !request.isAdditive).ToArray())
                    foreach (Job job in Unload(old)) yield return job;
                if (!request.isAdditive) {
                    Activate(request.scene);
                    Time.sceneStart = Time.scaled;
                }
                long[] roots = new long[0];
                yield return new Errand(() => roots = Project.AddScene(request.scene.file));
                foreach (Job job in Wake(request.scene, roots)) yield return job;
                yield return new Errand(() => SceneManager.Announce(before, request.scene, request.isAdditive ? LoadSceneMode.Additive : LoadSceneMode.Single));
                foreach (Job job in LevelWasLoaded(request)) yield return job;
            }
            if (request.operation != null) yield return new Errand(request.operation.Finish);
            foreach (Job job in Life.Starts()) yield return job;
        }

        static IEnumerable<Job> LevelWasLoaded(SceneRequest request) {
            if (request.isAdditive) yield break;
            foreach (long root in Tree.Roots())
                foreach (GameObject holder in Tree.Made(root))
                    foreach (Component component in holder.attached)
                        if (component is MonoBehaviour script && script.isAwake && Reflect.Has(script, "OnLevelWasLoaded"))
                            yield return new Message(script, "OnLevelWasLoaded", new Scene(request.scene).buildIndex);
        }
    }
}

namespace UnityEngine.SceneManagement {
    public enum LoadSceneMode { Single, Additive }
    public enum UnloadSceneOptions { None, UnloadAllEmbeddedSceneObjects }

    public struct LoadSceneParameters {
        public LoadSceneMode loadSceneMode { get; set; }
        public LoadSceneParameters(LoadSceneMode mode) { loadSceneMode = mode; }
    }

    public readonly struct Scene {
        internal readonly LoadedScene loaded;
        internal Scene(LoadedScene loaded) { this.loaded = loaded; }

        public string name => loaded?.name;
        public string path => loaded?.file ?? "";
        public int handle => loaded?.handle ?? 0;
        public bool isLoaded => loaded != null && loaded.isLoaded;
        public int buildIndex => loaded == null ? -1 : Array.IndexOf(Scenes.Build, loaded.file);
        public int rootCount => GetRootGameObjects().Length;
        public bool IsValid() => loaded != null;
        public GameObject[] GetRootGameObjects() => Scenes.RootsOf(loaded);
        public void GetRootGameObjects(List<GameObject> rootGameObjects) { rootGameObjects.Clear(); rootGameObjects.AddRange(GetRootGameObjects()); }
        public static bool operator ==(Scene a, Scene b) => a.loaded == b.loaded;
        public static bool operator !=(Scene a, Scene b) => a.loaded != b.loaded;
        public override bool Equals(object other) => other is Scene scene && this == scene;
        public override int GetHashCode() => handle;
    }

    public class SceneManager {
        public static event UnityAction<Scene, LoadSceneMode> sceneLoaded;
        public static event UnityAction<Scene> sceneUnloaded;
        public static event UnityAction<Scene, Scene> activeSceneChanged;

        internal static void Announce(LoadedScene before, LoadedScene scene, LoadSceneMode mode) {
            if (mode == LoadSceneMode.Single) activeSceneChanged?.Invoke(new Scene(null), new Scene(scene));
            sceneLoaded?.Invoke(new Scene(scene), mode);
        }

        internal static void AnnounceUnloaded(LoadedScene scene) => sceneUnloaded?.Invoke(new Scene(scene));

        public static int sceneCount => Scenes.all.Count;
        public static int loadedSceneCount => Scenes.all.Count(scene => scene.isLoaded);
        public static int sceneCountInBuildSettings => Scenes.Build.Length;
        public static Scene GetActiveScene() => new Scene(Scenes.active);
        public static Scene GetSceneAt(int index) => new Scene(Scenes.all[index]);
        public static Scene GetSceneByName(string name) => new Scene(Scenes.all.Find(scene => scene.name == name || Scenes.IsNamed(scene.file, name)));
        public static Scene GetSceneByPath(string scenePath) => GetSceneByName(scenePath);
        public static Scene GetSceneByBuildIndex(int buildIndex) => GetSceneByName(SceneUtility.GetScenePathByBuildIndex(buildIndex));

        public static bool SetActiveScene(Scene scene) {
            if (!scene.isLoaded) throw new ArgumentException("SceneManager.SetActiveScene failed; scene '" + scene.name + "' is not loaded");
            Scene before = GetActiveScene();
            Scenes.Activate(scene.loaded);
            if (before != scene) activeSceneChanged?.Invoke(before, scene);
            return true;
        }

        public static Scene CreateScene(string sceneName) {
            Scenes.all.Add(new LoadedScene { name = sceneName, isLoaded = true });
            return new Scene(Scenes.all.Last());
        }

        public static void MoveGameObjectToScene(GameObject go, Scene scene) => go.home = scene.loaded;

        public static void LoadScene(string sceneName, LoadSceneMode mode = LoadSceneMode.Single) => Scenes.Ask(sceneName ?? "", -1, mode, false);
        public static void LoadScene(int sceneBuildIndex, LoadSceneMode mode = LoadSceneMode.Single) => Scenes.Ask(null, sceneBuildIndex, mode, false);
        public static Scene LoadScene(string sceneName, LoadSceneParameters parameters) { LoadScene(sceneName, parameters.loadSceneMode); return GetSceneAt(sceneCount - 1); }
        public static Scene LoadScene(int sceneBuildIndex, LoadSceneParameters parameters) { LoadScene(sceneBuildIndex, parameters.loadSceneMode); return GetSceneAt(sceneCount - 1); }
        public static AsyncOperation LoadSceneAsync(string sceneName, LoadSceneMode mode = LoadSceneMode.Single) => Scenes.Ask(sceneName ?? "", -1, mode, true);
        public static AsyncOperation LoadSceneAsync(int sceneBuildIndex, LoadSceneMode mode = LoadSceneMode.Single) => Scenes.Ask(null, sceneBuildIndex, mode, true);
        public static AsyncOperation LoadSceneAsync(string sceneName, LoadSceneParameters parameters) => LoadSceneAsync(sceneName, parameters.loadSceneMode);
        public static AsyncOperation LoadSceneAsync(int sceneBuildIndex, LoadSceneParameters parameters) => LoadSceneAsync(sceneBuildIndex, parameters.loadSceneMode);
        public static AsyncOperation UnloadSceneAsync(Scene scene, UnloadSceneOptions options = 0) => Scenes.AskToUnload(scene.loaded);
        public static AsyncOperation UnloadSceneAsync(string sceneName, UnloadSceneOptions options = 0) => UnloadSceneAsync(GetSceneByName(sceneName));
        public static AsyncOperation UnloadSceneAsync(int sceneBuildIndex, UnloadSceneOptions options = 0) => UnloadSceneAsync(GetSceneByBuildIndex(sceneBuildIndex));
        public static bool UnloadScene(string sceneName) => UnloadSceneAsync(sceneName) != null;
        public static bool UnloadScene(int sceneBuildIndex) => UnloadSceneAsync(sceneBuildIndex) != null;
        public static bool UnloadScene(Scene scene) => UnloadSceneAsync(scene) != null;
    }

    public static class SceneUtility {
        public static string GetScenePathByBuildIndex(int buildIndex) => buildIndex >= 0 && buildIndex < Scenes.Build.Length ? Scenes.Build[buildIndex] : "";
        public static int GetBuildIndexByScenePath(string scenePath) => Array.FindIndex(Scenes.Build, file => Scenes.IsNamed(file, scenePath));
    }
}
