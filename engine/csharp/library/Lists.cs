// The collections that keep their items in a row.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Runtime;

namespace System.Collections.Generic {
    static class Faults {
        public static Exception Changed =>
            new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
        public static Exception Empty(string what) => new InvalidOperationException(what + " empty.");

        public static Exception BadIndex => new ArgumentOutOfRangeException("index",
            "Index was out of range. Must be non-negative and less than the size of the collection.");
    }

    public class List<T> : IList<T>, IReadOnlyList<T>, IList {
        // The machine knows the first two by their positions.
        internal T[] items;
        public int Count { get; private set; }
        internal int version;

        public List(int capacity = 0) => items = new T[capacity];
        public List(IEnumerable<T> collection) : this() => AddRange(collection);
        public bool IsReadOnly => false;

        public int Capacity {
            get => items.Length;
            set {
                var resized = new T[value];
                Array.Move(items, 0, resized, 0, Count);
                items = resized;
            }
        }

        public T this[int index] {
            get {
                if (index < 0 || index >= Count) throw Faults.BadIndex;
                return items[index];
            }
            set {
                if (index < 0 || index >= Count) throw Faults.BadIndex;
                items[index] = value;
                version++;
            }
        }

        void CheckRange(int index, int count) {
            if (index < 0 || count < 0) throw Faults.BadIndex;
            if (count > Count - index)
                throw new ArgumentException("Offset and length were out of bounds for the list.");
        }

        // ---- Changing

        public void Add(T item) {
            int count = Count;
            if (count == items.Length) Capacity = Math.Max(4, count * 2);
            items[count] = item;
            Count = count + 1;
            version++;
        }

        public void AddRange(IEnumerable<T> collection) {
            if (collection is null) throw new ArgumentNullException("collection");
            foreach (T item in ReferenceEquals(collection, this) ? ToArray() : collection) Add(item);
            Count = Support.AsKnownAs(Count, collection);
        }

        public void Insert(int index, T item) {
            if (index < 0 || index > Count) throw Faults.BadIndex;
            Add(item);
            Array.Move(items, index, items, index + 1, Count - 1 - index);
            items[index] = item;
        }

        public void InsertRange(int index, IEnumerable<T> collection) {
            foreach (T item in collection.ToArray()) Insert(index++, item);
        }

        public void RemoveRange(int index, int count) {
            CheckRange(index, count);
            Count -= count;
            Array.Move(items, index + count, items, index, Count - index);
            Array.Clear(items, Count, count);
            version++;
        }

        public void RemoveAt(int index) => RemoveRange(index < Count ? index : -1, 1);
        public void Clear() => RemoveRange(0, Count);
        public void TrimExcess() => Capacity = Count;

        public bool Remove(T item) {
            int index = IndexOf(item);
            if (index >= 0) RemoveAt(index);
            return index >= 0;
        }

        public int RemoveAll(Predicate<T> match) {
            int kept = 0;
            for (int i = 0; i < Count; i++)
                if (!match(items[i])) items[kept++] = items[i];
            int removed = Count - kept;
            if (removed > 0) RemoveRange(kept, removed);
            return removed;
        }

        public void Reverse() => Reverse(0, Count);
        public void Sort(IComparer<T> comparer = null) => Sort(0, Count, comparer);

        public void Reverse(int index, int count) {
            CheckRange(index, count);
            Array.Reverse(items, index, count);
            version++;
        }

        public void Sort(int index, int count, IComparer<T> comparer) {
            CheckRange(index, count);
            Array.Sort(items, index, count, comparer);
            version++;
        }

        public void Sort(Comparison<T> comparison) {
            Array.MergeSort(items, 0, Count, comparison);
            version++;
        }

        // ---- Searching

        public bool Contains(T item) => IndexOf(item, 0) >= 0;
        public int IndexOf(T item) => IndexOf(item, 0);
        public int LastIndexOf(T item) => FindLastIndex(each => Support.AreEqual(each, item));
        public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
        public bool TrueForAll(Predicate<T> match) => !Exists(item => !match(item));
        public T Find(Predicate<T> match) => FindIndex(match) is >= 0 and var i ? items[i] : default(T);
        public T FindLast(Predicate<T> match) => FindLastIndex(match) is >= 0 and var i ? items[i] : default(T);
        public int FindIndex(Predicate<T> match) => FindIndex(0, Count, match);
        public int FindIndex(int startIndex, Predicate<T> match) => FindIndex(startIndex, Count - startIndex, match);
        public int BinarySearch(T item, IComparer<T> comparer = null) =>
            Array.BinarySearch(items, 0, Count, item, comparer);

        public int IndexOf(T item, int index) {
            for (int i = index; i < Count; i++)
                if (Support.AreEqual(items[i], item)) return i;
            return -1;
        }

        public int FindIndex(int startIndex, int count, Predicate<T> match) {
            for (int i = startIndex; i < startIndex + count; i++)
                if (match(this[i])) return i;
            return -1;
        }

        public int FindLastIndex(Predicate<T> match) {
            int i = Count - 1;
            while (i >= 0 && !match(items[i])) i--;
            return i;
        }

        public List<T> FindAll(Predicate<T> match) {
            var found = new List<T>();
            for (int i = 0; i < Count; i++)
                if (match(items[i])) found.Add(items[i]);
            return found;
        }

        // ---- Reading

        public T[] ToArray() {
            var array = new T[Count];
            CopyTo(array, 0);
            return array;
        }

        public List<T> GetRange(int index, int count) {
            CheckRange(index, count);
            return new List<T>(items[index..(index + count)]);
        }

        public void CopyTo(T[] array) => CopyTo(array, 0);
        public void CopyTo(T[] array, int arrayIndex) => CopyTo(0, array, arrayIndex, Count);
        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            Array.Copy(items, index, array, arrayIndex, count);
        public List<R> ConvertAll<R>(Converter<T, R> converter) => new List<R>(Array.ConvertAll(ToArray(), converter));
        public ReadOnlyCollection<T> AsReadOnly() => new ReadOnlyCollection<T>(this);
        public Enumerator GetEnumerator() => new Enumerator { list = this, version = version };

        public void ForEach(Action<T> action) {
            foreach (T item in this) action(item);
        }

        object IList.this[int index] { get => this[index]; set => this[index] = (T)value; }
        void IList.Insert(int index, object value) => Insert(index, (T)value);
        bool IList.Contains(object value) => value is T item && Contains(item);
        int IList.IndexOf(object value) => value is T item ? IndexOf(item) : -1;
        void IList.Remove(object value) => Remove((T)value);
        void ICollection.CopyTo(Array array, int index) => Array.Copy(items, 0, array, index, Count);

        int IList.Add(object value) {
            Add((T)value);
            return Count - 1;
        }

        public struct Enumerator : IEnumerator<T> {
            internal List<T> list;
            internal int version;
            int next;

            public T Current { get; private set; }
            public void Reset() => next = 0;
            public void Dispose() { }

            public bool MoveNext() {
                List<T> all = list;
                if (version != all.version) throw Faults.Changed;
                int index = next;
                if (index >= all.Count) return false;
                Current = all.items[index];
                next = index + 1;
                return true;
            }
        }
    }

    public class Stack<T> : IReadOnlyCollection<T>, ICollection {
        readonly List<T> items = new List<T>();

        public Stack(int capacity = 0) { }
        public Stack(IEnumerable<T> collection) => items.AddRange(collection);
        public int Count => items.Count;
        public void Push(T item) => items.Add(item);
        public T Peek() => Count > 0 ? items[Count - 1] : throw Faults.Empty("Stack");
        public T Pop() => TryPop(out T item) ? item : throw Faults.Empty("Stack");
        public bool Contains(T item) => items.Contains(item);
        public void Clear() => items.Clear();
        public void TrimExcess() { }
        public T[] ToArray() => Enumerable.ToArray(this);
        public void CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

        public bool TryPeek(out T result) {
            result = Count > 0 ? Peek() : default(T);
            return Count > 0;
        }

        public bool TryPop(out T result) {
            if (!TryPeek(out result)) return false;
            items.RemoveAt(Count - 1);
            return true;
        }

        public IEnumerator<T> GetEnumerator() {
            int version = items.version;
            for (int i = Count - 1; i >= 0; i--) {
                yield return items[i];
                if (version != items.version) throw Faults.Changed;
            }
        }
    }

    public class Queue<T> : IReadOnlyCollection<T>, ICollection {
        readonly List<T> items = new List<T>();
        int head;

        public Queue(int capacity = 0) { }
        public Queue(IEnumerable<T> collection) => items.AddRange(collection);
        public int Count => items.Count - head;
        public void Enqueue(T item) => items.Add(item);
        public T Peek() => Count > 0 ? items[head] : throw Faults.Empty("Queue");
        public T Dequeue() => TryDequeue(out T item) ? item : throw Faults.Empty("Queue");
        public bool Contains(T item) => items.IndexOf(item, head) >= 0;
        public void TrimExcess() { }
        public T[] ToArray() => Enumerable.ToArray(this);
        public void CopyTo(Array array, int index) => ToArray().CopyTo(array, index);

        public void Clear() {
            items.Clear();
            head = 0;
        }

        public bool TryPeek(out T result) {
            result = Count > 0 ? Peek() : default(T);
            return Count > 0;
        }

        // The gap at the front is closed once it is half of the list.
        public bool TryDequeue(out T result) {
            if (!TryPeek(out result)) return false;
            items[head++] = default(T);
            if (head > Count) {
                items.RemoveRange(0, head);
                head = 0;
            }
            return true;
        }

        public IEnumerator<T> GetEnumerator() {
            int version = items.version;
            for (int i = head; i < items.Count; i++) {
                yield return items[i];
                if (version != items.version) throw Faults.Changed;
            }
        }
    }

    public sealed class LinkedListNode<T> {
        public LinkedListNode(T value) => Value = value;
        public T Value { get; set; }
        public LinkedList<T> List { get; internal set; }
        public LinkedListNode<T> Next { get; internal set; }
        public LinkedListNode<T> Previous { get; internal set; }
    }

    public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T> {
        int version;

        public LinkedList() { }

        public LinkedList(IEnumerable<T> collection) {
            foreach (T item in collection) AddLast(item);
        }

        public int Count { get; private set; }
        public bool IsReadOnly => false;
        public LinkedListNode<T> First { get; private set; }
        public LinkedListNode<T> Last { get; private set; }

        void Join(LinkedListNode<T> before, LinkedListNode<T> after) {
            if (before == null) First = after;
            else before.Next = after;
            if (after == null) Last = before;
            else after.Previous = before;
            version++;
        }

        LinkedListNode<T> Insert(LinkedListNode<T> before, LinkedListNode<T> node, LinkedListNode<T> after) {
            if (node.List != null)
                throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
            node.List = this;
            Join(before, node);
            Join(node, after);
            Count++;
            return node;
        }

        public void AddFirst(LinkedListNode<T> node) => Insert(null, node, First);
        public void AddLast(LinkedListNode<T> node) => Insert(Last, node, null);
        public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Insert(node, newNode, node.Next);
        public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
            Insert(node.Previous, newNode, node);
        public LinkedListNode<T> AddFirst(T value) => Insert(null, new LinkedListNode<T>(value), First);
        public LinkedListNode<T> AddLast(T value) => Insert(Last, new LinkedListNode<T>(value), null);
        public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
            Insert(node, new LinkedListNode<T>(value), node.Next);
        public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) =>
            Insert(node.Previous, new LinkedListNode<T>(value), node);
        void ICollection<T>.Add(T value) => AddLast(value);
        public void RemoveFirst() => Remove(First ?? throw Faults.Empty("The LinkedList is"));
        public void RemoveLast() => Remove(Last ?? throw Faults.Empty("The LinkedList is"));
        public bool Contains(T value) => Find(value) != null;
        public void CopyTo(T[] array, int index) => this.ToArray().CopyTo(array, index);

        public void Remove(LinkedListNode<T> node) {
            if (node.List != this)
                throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
            Join(node.Previous, node.Next);
            (node.List, node.Previous, node.Next) = (null, null, null);
            Count--;
        }

        public bool Remove(T value) {
            LinkedListNode<T> node = Find(value);
            if (node != null) Remove(node);
            return node != null;
        }

        public void Clear() {
            while (Count > 0) RemoveFirst();
        }

        public LinkedListNode<T> Find(T value) {
            LinkedListNode<T> node = First;
            while (node != null && !Support.AreEqual(node.Value, value)) node = node.Next;
            return node;
        }

        public LinkedListNode<T> FindLast(T value) {
            LinkedListNode<T> node = Last;
            while (node != null && !Support.AreEqual(node.Value, value)) node = node.Previous;
            return node;
        }

        public IEnumerator<T> GetEnumerator() {
            int started = version;
            for (LinkedListNode<T> node = First; node != null; node = node.Next) {
                yield return node.Value;
                if (version != started) throw Faults.Changed;
            }
        }
    }
}

namespace System.Collections.ObjectModel {
    public class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T> {
        public ReadOnlyCollection(IList<T> list) => Items = list;
        protected IList<T> Items { get; }
        public int Count => Items.Count;
        public bool IsReadOnly => true;
        public T this[int index] => Items[index];
        public bool Contains(T value) => Items.Contains(value);
        public int IndexOf(T value) => Items.IndexOf(value);
        public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
        public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();
    }

    public class Collection<T> : ReadOnlyCollection<T>, IList<T> {
        public Collection(IList<T> list = null) : base(list ?? new List<T>()) { }
        public new bool IsReadOnly => false;
        public new T this[int index] { get => Items[index]; set => SetItem(index, value); }
        public void Add(T item) => InsertItem(Count, item);
        public void Insert(int index, T item) => InsertItem(index, item);
        public void RemoveAt(int index) => RemoveItem(index);
        public void Clear() => ClearItems();
        protected virtual void InsertItem(int index, T item) => Items.Insert(index, item);
        protected virtual void SetItem(int index, T item) => Items[index] = item;
        protected virtual void RemoveItem(int index) => Items.RemoveAt(index);
        protected virtual void ClearItems() => Items.Clear();

        public bool Remove(T item) {
            int index = IndexOf(item);
            if (index >= 0) RemoveItem(index);
            return index >= 0;
        }
    }
}

namespace System.Collections {
    public class ArrayList : List<object> {
        public ArrayList(int capacity = 0) { }
        public ArrayList(ICollection c) => AddRange(c);
        public new int Add(object value) => ((IList)this).Add(value);
        public void AddRange(ICollection c) => base.AddRange(c.Cast<object>());
        public object Clone() => new ArrayList(this);

        public Array ToArray(Type type) {
            Array array = Array.CreateInstance(type, Count);
            Array.Copy(items, array, Count);
            return array;
        }
    }

    public class Queue : Queue<object> { }
    public class Stack : Stack<object> { }
}

namespace System.Collections.Concurrent {
    public class ConcurrentQueue<T> : Queue<T> {
        public bool IsEmpty => Count == 0;
    }

    public class ConcurrentStack<T> : Stack<T> {
        public bool IsEmpty => Count == 0;
    }

    public class ConcurrentBag<T> : ConcurrentStack<T> {
        public void Add(T item) => Push(item);
        public bool TryTake(out T result) => TryPop(out result);
    }
}
