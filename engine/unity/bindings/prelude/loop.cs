// A frame, and how long the frames are while the world waits for rest.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Hitscope {
    // One callback. Whatever ends it early ends nothing else.
    abstract class Job {
        public UnityEngine.Object owner; // whose messages these are; may be null
        public abstract void Run();
        // It threw, or met a limit.
        public virtual void Abandon(bool metLimit) { }
    }

    sealed class Errand : Job {
        readonly Action action;
        public Errand(Action action, UnityEngine.Object owner = null) { this.action = action; this.owner = owner; }
        public override void Run() => action();
    }

    // A method of a script. One that meets a limit would meet it again, so the script gets no more frames.
    sealed class Message : Job {
        readonly string method;
        readonly object argument;
        public Message(MonoBehaviour script, string method, object argument = null) {
            owner = script;
            this.method = method;
            this.argument = argument;
        }
        public override void Run() {
            if (argument is null) Reflect.Send(owner, method);
            else Reflect.Send(owner, method, argument);
        }
        public override void Abandon(bool metLimit) => ((MonoBehaviour)owner).isCutShort |= metLimit;
    }

    // Something that waits, and is run again when its time has come: a coroutine, an Invoke, a tween.
    abstract class Routine : Job {
        public bool isOver;
        public int frame = Loop.frames; // in which it last ran. It runs at most once in each
        public int runs;                // since the last wait for rest began
        // It was still going when a wait for rest ended, so no later one waits for it.
        public bool isEndless;
        // Real seconds until it is due: 0 if it wants every frame, and infinity if time alone will not bring it.
        public abstract float Wait { get; }
        public abstract bool IsDue { get; }
        public virtual bool RunsAtFrameEnd => false;
        public override void Abandon(bool metLimit) => isOver = true;
    }

    // The scripts that have one of the methods which are called in every frame, in their order.
    sealed class Roster {
        readonly string method;
        readonly List<Message> messages = new List<Message>();
        readonly HashSet<int> members = new HashSet<int>();
        bool isUnsorted;

        public Roster(string method) { this.method = method; }

        public void Offer(MonoBehaviour script) {
            if (!Reflect.Has(script, method) || Ngui.IsStoodInFor(script) || !members.Add(script.GetInstanceID())) return;
            isUnsorted |= messages.Count > 0 && ((MonoBehaviour)messages[messages.Count - 1].owner).order > script.order;
            messages.Add(new Message(script, method));
        }

        public bool IsEmpty => messages.Count == 0;

        public IEnumerable<Job> Calls() {
            if (isUnsorted) Life.Sort(messages, message => ((MonoBehaviour)message.owner).order);
            isUnsorted = false;
            bool hasLeavers = false;
            for (int i = 0, count = messages.Count; i < count; i++) {
                var script = (MonoBehaviour)messages[i].owner;
                hasLeavers |= !script.isLive;
                if (script.isLive && script.hasStarted && !script.isCutShort) yield return messages[i];
            }
            if (hasLeavers) messages.RemoveAll(HasLeft);
        }

        bool HasLeft(Message message) => !((MonoBehaviour)message.owner).isLive && members.Remove(message.owner.GetInstanceID());
    }

    static class Loop {
        public static int frames; // that have ended
        public static readonly Roster updates = new Roster("Update"), lateUpdates = new Roster("LateUpdate"),
                                      fixedUpdates = new Roster("FixedUpdate");
        public static readonly List<Routine> routines = new List<Routine>();
        static bool isInFrame;

        // A game that has stopped before a load gets no frames.
        public static bool BeginFrame(float seconds) {
            isInFrame = !Scenes.isHalted;
            if (isInFrame) Time.Pass(seconds);
            Pace.countsFrames = false;
            return isInFrame;
        }

        // Most stages of most frames are empty, and to ask is far cheaper than to start an iterator.
        public static IEnumerable<Job> Update() {
            if (Life.HasStarts) foreach (Job job in Life.Starts()) yield return job;
            if (Input.HasNews) {
                foreach (Job job in UnityEngine.InputSystem.InputAction.News()) yield return job;
                yield return new Errand(Pointer.Navigate);
            }
            if (!updates.IsEmpty) foreach (Job job in updates.Calls()) yield return job;
            if (routines.Count > 0) foreach (Job job in DueRoutines(false)) yield return job;
            if (Life.HasStarts) foreach (Job job in Life.Starts()) yield return job;
        }

        public static IEnumerable<Job> FinishFrame() {
            if (isInFrame) {
                if (!lateUpdates.IsEmpty) foreach (Job job in lateUpdates.Calls()) yield return job;
                if (Life.HasStarts) foreach (Job job in Life.Starts()) yield return job;
                if (routines.Count > 0) foreach (Job job in DueRoutines(true)) yield return job;
                if (Life.HasWork) foreach (Job job in Life.Destructions()) yield return job;
                frames++;
            }
            Input.EndFrame();
        }

        static IEnumerable<Job> DueRoutines(bool isFrameEnd) {
            bool anyIsOver = false;
            for (int i = 0, count = routines.Count; i < count; i++) {
                Routine routine = routines[i];
                anyIsOver |= routine.isOver;
                bool hasItsTurn = routine.RunsAtFrameEnd == isFrameEnd && (isFrameEnd || routine.frame < frames);
                if (routine.isOver || !hasItsTurn || !routine.IsDue) continue;
                routine.frame = frames;
                routine.runs++;
                yield return routine;
            }
            if (anyIsOver) routines.RemoveAll(routine => routine.isOver);
        }
    }

    // Frames are short at first, since much happens just after a click, and grow from there. Unity's own may be a third
    // of a second long, so scripts that go by the time lose nothing by that.
    static class Pace {
        const float Shortest = 1f / 30, Longest = 1f / 3;
        const float GrowthRate = 0.5f; // a frame's share of the time that has been waited
        const float HastyGrowthRate = 4;
        const float HasteAfter = 2;    // seconds
        // A fade that takes a step in each frame, whatever its length, mostly ends within FramesOfAFade.
        const int FewestFrames = 2, FramesOfAFade = 22, RunsOfEndless = 4;
        // In a game that never rests, what has changed nothing for so many frames is taken to be its idling.
        const int FramesOfIdling = 8;

        // A coroutine has changed the scene in the last frame without a look at the time, so it needs many frames.
        public static bool countsFrames;

        // A wait has run out before, so some Update never stops, and each later wait will run out too.
        static bool isRestless;
        // Some task comes round within a frame's length, and was still doing so then.
        static bool hasEndlessTask;

        static bool HasWork => Life.HasWork || Scenes.HasWork || Input.HasNews || Time.wasRead;

        static float NextWait() {
            float next = float.PositiveInfinity;
            foreach (Routine routine in Loop.routines)
                if (!routine.isOver && !routine.isEndless) next = Math.Min(next, routine.Wait);
            return next;
        }

        public static bool IsStill =>
            Scenes.isHalted || !HasWork && !Loop.routines.Exists(routine => !routine.isOver && routine.Wait < float.PositiveInfinity);

        public static float Plan(float waited, float left, int frames, bool isDear, int quietFrames, float nextTask) {
            if (frames == 0)
                foreach (Routine routine in Loop.routines) routine.runs = 0;
            if (Scenes.isHalted) return 0;
            if (left <= 0) {
                isRestless = true;
                hasEndlessTask = nextTask <= Longest;
                foreach (Routine routine in Loop.routines) routine.isEndless |= routine.runs >= RunsOfEndless;
                return 0;
            }
            bool isTaskEndless = hasEndlessTask && nextTask <= Longest;
            bool isStirring = frames > 0 && quietFrames == 0, isIdling = isRestless && quietFrames >= FramesOfIdling;
            float next = isTaskEndless ? NextWait() : Math.Min(NextWait(), nextTask);
            bool isBusy = frames < FewestFrames || isStirring || HasWork || isTaskEndless || next <= 0;
            if (!isBusy) return Math.Max(Math.Min(next, left), Shortest) * (next < float.PositiveInfinity ? 1 : 0);
            if (countsFrames || Scenes.HasWork) return Shortest;
            float length = Mathf.Clamp(waited * GrowthRate, Shortest, Longest);
            float hastyLength = Math.Min(Math.Max(waited * HastyGrowthRate, Longest), left);
            if (next <= 0) return isIdling && isDear ? Math.Max(hastyLength, Shortest) : length;
            // Only Updates are busy. They get the rest of their time in a few long frames, where short ones would be dear.
            bool hasFaded = isRestless && waited >= HasteAfter && frames >= FramesOfAFade;
            bool hastens = isIdling || hasFaded || isDear && frames >= FewestFrames && !isTaskEndless;
            return Math.Max(Math.Min(next, hastens ? hastyLength : length), Shortest);
        }
    }
}

namespace UnityEngine {
    public static class Time {
        internal static double scaled, real;
        internal static bool wasRead; // in this frame, by a script that may therefore be waiting for something
        internal static int reads;
        static float scale = 1, realLength = 1f / 60, scaledLength = 1f / 60;
        internal static double sceneStart;
        internal static float fixedLength; // during a fixed step, and otherwise 0

        internal static void Pass(float seconds) {
            realLength = seconds;
            scaledLength = seconds * scale;
            real += realLength;
            scaled += scaledLength;
            wasRead = false;
        }

        // What is stopped gives a script nothing to wait for.
        static double Read(double value, bool isScaled) {
            wasRead |= !isScaled || scale > 0;
            reads++;
            return value;
        }

        internal static float LastLength(bool isScaled) => isScaled ? scaledLength : realLength;

        internal static float RealSecondsUntil(double due, bool isScaled) {
            if (!isScaled) return (float)Math.Max(due - real, 0);
            return scale > 0 ? (float)Math.Max(due - scaled, 0) / scale : float.PositiveInfinity;
        }

        // The allowance makes up for a frame whose length was rounded to a float.
        internal static bool HasCome(double due, bool isScaled) => (isScaled ? scaled : real) + 1e-5 >= due;

        public static float timeScale {
            get => scale;
            set {
                if (!Hitscope.Doubt.IsKnown(value) || !(value >= 0)) return;
                scale = Math.Min(value, 100);
                Hitscope.Player.SetTimeScale(scale);
            }
        }

        public static float deltaTime => fixedLength > 0 ? fixedLength : (float)Read(scaledLength, true);
        public static float smoothDeltaTime => deltaTime;
        public static float unscaledDeltaTime => (float)Read(realLength, false);
        public static float time => (float)Read(scaled, true);
        public static double timeAsDouble => Read(scaled, true);
        public static float fixedTime => time;
        public static float timeSinceLevelLoad => (float)Read(scaled - sceneStart, true);
        public static float unscaledTime => (float)Read(real, false);
        public static double unscaledTimeAsDouble => Read(real, false);
        public static float fixedUnscaledTime => unscaledTime;
        // It creeps on within a frame, so that a loop which waits for it ends.
        public static double realtimeSinceStartupAsDouble => Read(real += 1e-6, false);
        public static float realtimeSinceStartup => (float)realtimeSinceStartupAsDouble;
        public static int frameCount => Hitscope.Loop.frames + 1;
        public static int renderedFrameCount => frameCount;
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float fixedUnscaledDeltaTime => fixedDeltaTime;
        public static float maximumDeltaTime { get; set; } = 1f / 3;
        public static int captureFramerate { get; set; }
    }
}
