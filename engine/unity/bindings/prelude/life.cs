// A script's life: Awake, OnEnable, Start, OnDisable and OnDestroy.
//
// Each script remembers what it has been told. To *refresh* it is to tell it whatever is owed, given how it and its
// node now stand, so refreshing twice does no harm.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Hitscope {
    static class Life {
        static List<MonoBehaviour> starting = new List<MonoBehaviour>();
        static List<Object> doomed = new List<Object>();

        public static bool HasStarts => starting.Count > 0;
        public static bool HasWork => starting.Count > 0 || doomed.Count > 0;

        // Equals keep their order.
        public static void Sort<T>(List<T> items, Func<T, long> order) {
            bool isSorted = true;
            for (int i = 1; i < items.Count && isSorted; i++) isSorted = order(items[i - 1]) <= order(items[i]);
            if (isSorted) return;
            T[] sorted = items.OrderBy(order).ToArray();
            items.Clear();
            items.AddRange(sorted);
        }

        static List<MonoBehaviour> ScriptsOf(GameObject[] objects) {
            var scripts = new List<MonoBehaviour>();
            foreach (GameObject holder in objects) {
                if (holder is null || holder.attached is null) continue;
                foreach (Component component in holder.attached)
                    if (component is MonoBehaviour script && script.GetsMessages) scripts.Add(script);
            }
            return scripts;
        }

        static List<MonoBehaviour> Owed(GameObject[] objects) {
            List<MonoBehaviour> scripts = ScriptsOf(objects);
            scripts.RemoveAll(script => script.isGone || script.isActive == Tree.IsActive(script.node));
            if (scripts.Count > 1) Sort(scripts, script => script.order);
            return scripts;
        }

        public static IEnumerable<Job> Changes(GameObject[] objects) {
            foreach (MonoBehaviour script in Owed(objects)) yield return new Errand(() => Refresh(script), script);
        }

        public static void RefreshBelow(GameObject top) {
            Tree.Wake(top.node);
            foreach (MonoBehaviour script in Owed(Tree.Made(top.node))) Refresh(script);
        }

        public static void Refresh(MonoBehaviour script) {
            if (script.isGone || !script.GetsMessages) return;
            if (!script.isAwake && Tree.IsActive(script.node)) {
                script.isAwake = script.isActive = true;
                Reflect.Send(script, "Awake");
                if (script.isGone) return;
            }
            script.isActive = Tree.IsActive(script.node);
            if (!script.isActive) script.StopAllCoroutines();
            SetLive(script, script.isActive && !script.isDoomed && script.enabled);
        }

        static void SetLive(MonoBehaviour script, bool isLive) {
            if (isLive == script.isLive) return;
            script.isLive = isLive;
            if (isLive) {
                if (!script.hasStarted) starting.Add(script);
                Loop.updates.Offer(script);
                Loop.lateUpdates.Offer(script);
                Loop.fixedUpdates.Offer(script);
            }
            Reflect.Send(script, isLive ? "OnEnable" : "OnDisable");
        }

        // A Start may wake more scripts, which start in the same frame.
        public static IEnumerable<Job> Starts() {
            while (starting.Count > 0) {
                List<MonoBehaviour> scripts = starting;
                starting = new List<MonoBehaviour>();
                Sort(scripts, script => script.order);
                foreach (MonoBehaviour script in scripts) {
                    if (!script.isLive || script.hasStarted) continue;
                    script.hasStarted = true;
                    if (Reflect.Has(script, "Start")) yield return new Errand(() => Start(script), script);
                }
            }
        }

        static void Start(MonoBehaviour script) {
            object result = Reflect.Send(script, "Start");
            if (!Doubt.IsOpaque(result) && result is IEnumerator steps) script.Begin(steps, "Start");
        }

        // ---- destruction

        const int MostGraves = 1024;
        // Of the first objects that scripts have destroyed, for the saved references that are yet to be followed.
        static readonly Dictionary<long, (GameObject holder, Component[] parts)> graves = new();

        public static Object Remains(long node, int part) {
            if (!graves.TryGetValue(node, out var grave)) return null;
            return part == 0 ? grave.holder : (Object)Array.Find(grave.parts, component => component.partNumber == part);
        }

        // Unity disables the scripts at once, and takes the object away at the frame's end.
        public static void Doom(Object victim) {
            if (victim.isDoomed) return;
            victim.isDoomed = true;
            victim.doomedAt = Log.Here;
            doomed.Add(victim);
            if (victim is MonoBehaviour own) SetLive(own, false);
            if (!(victim is GameObject top)) return;
            foreach (MonoBehaviour script in ScriptsOf(new[] { top })) {
                script.isDoomed = true;
                SetLive(script, false);
            }
        }

        public static IEnumerable<Job> Destructions() {
            while (doomed.Count > 0) {
                List<Object> victims = doomed;
                doomed = new List<Object>();
                foreach (Object victim in victims)
                    foreach (Job job in Ending(victim)) yield return job;
            }
        }

        public static void DestroyNow(Object victim) {
            foreach (Job job in Ending(victim)) job.Run();
        }

        public static IEnumerable<Job> Ending(Object victim) {
            if (!victim.IsAlive || Tree.IsPrefab(victim.node) || victim.isEnding) yield break;
            victim.isEnding = true;
            GameObject[] objects = victim is GameObject ? Tree.Made(victim.node) : new GameObject[0];
            foreach (GameObject holder in objects)
                if (victim.doomedAt != 0 && graves.Count < MostGraves && holder.attached != null) graves[holder.node] = (holder, holder.attached.ToArray());
            List<MonoBehaviour> scripts = ScriptsOf(objects);
            if (victim is MonoBehaviour own) scripts.Add(own);
            foreach (MonoBehaviour script in scripts) {
                script.isDoomed = true;
                script.doomedAt = victim.doomedAt;
            }
            foreach (MonoBehaviour script in scripts)
                if (script.isLive) yield return new Errand(() => SetLive(script, false), script);
            foreach (MonoBehaviour script in scripts) {
                if (!script.isAwake) continue;
                script.isAwake = false;
                if (Reflect.Has(script, "OnDestroy")) yield return new Message(script, "OnDestroy");
            }
            foreach (MonoBehaviour script in scripts) script.Perish();
            yield return new Errand(victim.Remove);
        }
    }
}
