// Files and folders, which exist only in the machine's heap. Nothing here reaches a real disk.
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace System.IO {
    // It starts empty. Writing a file makes the folders above it. As on Windows, case does not matter.
    static class Disk {
        // Each holds a string or an array of bytes, whichever was last written.
        static readonly Dictionary<string, object> files = new Dictionary<string,
            object>(StringComparer.OrdinalIgnoreCase);
        static readonly HashSet<string> folders = new HashSet<string>(StringComparer.OrdinalIgnoreCase);

        // A prelude may set this, to give the contents of files that ship with the game, or null. It takes a full path.
        public static Func<string, object> Shipped;

        public static object Find(string path) =>
            files.GetValueOrDefault(Path.GetFullPath(path)) ?? Shipped?.Invoke(Path.GetFullPath(path));
        public static object Read(string path) =>
            Find(path) ?? throw new FileNotFoundException("Could not find file \"" + path + "\"");
        public static bool HasFolder(string path) => folders.Contains(Path.GetFullPath(path));
        public static void Delete(string path) => files.Remove(Path.GetFullPath(path));

        public static void Write(string path, object contents) {
            files[Path.GetFullPath(path)] = contents;
            MakeFolder(Path.GetFullPath(path) + "/..");
        }

        public static void MakeFolder(string path) {
            string full = Path.GetFullPath(path);
            while (folders.Add(full) && full.Contains('/')) full = full.Remove(full.LastIndexOf('/'));
        }

        public static void DeleteFolder(string path) {
            foreach (string file in List(path, "*", SearchOption.AllDirectories, false)) Delete(file);
            folders.ExceptWith(List(path, "*", SearchOption.AllDirectories, true).Append(path)
                .Select(Path.GetFullPath));
        }

        static bool Matches(string name, string pattern) {
            if (pattern == "" || pattern == "*" || pattern == "*.*") return name == "" || pattern != "";
            if (pattern[0] == '*') return Matches(name, pattern[1..]) || name != "" && Matches(name[1..], pattern);
            return name != "" && (pattern[0] == '?' || pattern[0] == name[0]) && Matches(name[1..], pattern[1..]);
        }

        // A folder that is not there is taken to be an empty one of the player's, such as the one for saves.
        public static string[] List(string path, string pattern, SearchOption option, bool wantsFolders) {
            string prefix = Path.GetFullPath(path) + "/";
            return (wantsFolders ? (IEnumerable<string>)folders : files.Keys)
                .Where(full => full.StartsWith(prefix, StringComparison.OrdinalIgnoreCase))
                .Select(full => full.Substring(prefix.Length))
                .Where(rest => (option == SearchOption.AllDirectories || !rest.Contains('/')) &&
                    Matches(Path.GetFileName(rest).ToLower(), pattern.ToLower()))
                .OrderBy(rest => rest)
                .Select(rest => Path.Combine(path, rest))
                .ToArray();
        }
    }

    public static class Path {
        public const char DirectorySeparatorChar = '\\', AltDirectorySeparatorChar = '/', PathSeparator = ';',
            VolumeSeparatorChar = ':';

        static int NameStart(string path) => path.LastIndexOfAny(new[] { '/', '\\' }) + 1;
        static int ExtensionStart(string path) =>
            path.LastIndexOf('.') >= NameStart(path) ? path.LastIndexOf('.') : path.Length;
        public static bool IsPathRooted(string path) =>
            path != null && (path.StartsWith('/') || path.StartsWith('\\') || path.IndexOf(':') == 1);
        public static string GetFileName(string path) => path?.Substring(NameStart(path));
        public static string GetExtension(string path) => path?.Substring(ExtensionStart(path));
        public static bool HasExtension(string path) => GetExtension(path)?.Length > 1;
        public static string GetFileNameWithoutExtension(string path) => GetFileName(ChangeExtension(path, null));
        public static string GetPathRoot(string path) =>
            IsPathRooted(path) ? path.Substring(0, Math.Min(path.Length, path.IndexOf(':') + 2)) : "";
        public static string GetTempPath() => "C:\\Temp\\";
        public static string GetRandomFileName() => Guid.NewGuid().ToString("N").Substring(0, 11).Insert(8, ".");
        public static string GetTempFileName() => GetTempPath() + GetRandomFileName();
        public static char[] GetInvalidPathChars() => "\"<>|\0".ToCharArray();
        public static char[] GetInvalidFileNameChars() => "\"<>|\0:*?\\/".ToCharArray();

        // A root has none, which ends a loop that goes up.
        public static string GetDirectoryName(string path) {
            int root = path == null ? 0 : GetPathRoot(path).Length;
            if (path == null || path.Length == root) return null;
            return path.Substring(0, Math.Max(root, NameStart(path) - 1)).Replace('/', '\\');
        }

        public static string ChangeExtension(string path, string extension) =>
            path == null ? null : path.Substring(0, ExtensionStart(path)) +
                (extension == null || extension.StartsWith('.') ? "" : ".") + extension;

        public static string Combine(params string[] paths) {
            string whole = "";
            foreach (string part in paths) {
                if (part == null) throw new ArgumentNullException("path");
                if (IsPathRooted(part)) whole = "";
                whole += part == "" || NameStart(whole) == whole.Length ? part : DirectorySeparatorChar + part;
            }
            return whole;
        }

        public static string GetFullPath(string path) {
            var names = new List<string>();
            foreach (string name in Combine(Environment.CurrentDirectory, path).Split('/', '\\')) {
                if (name == ".." && names.Count > 1) names.RemoveAt(names.Count - 1);
                else if (name != ".." && name != "." && (name != "" || names.Count == 0)) names.Add(name);
            }
            return string.Join("/", names);
        }
    }

    public enum SearchOption { TopDirectoryOnly, AllDirectories }
    public enum SeekOrigin { Begin, Current, End }
    public enum FileMode { CreateNew = 1, Create, Open, OpenOrCreate, Truncate, Append }
    public enum FileAccess { Read = 1, Write, ReadWrite }
    public enum FileShare { None, Read, Write, ReadWrite, Delete }

    public static class File {
        public static bool Exists(string path) => !string.IsNullOrEmpty(path) && Disk.Find(path) != null;
        public static void Delete(string path) => Disk.Delete(path);
        public static string ReadAllText(string path, Encoding encoding = null) =>
            Disk.Read(path) as string ?? Encoding.UTF8.GetString(ReadAllBytes(path));
        public static byte[] ReadAllBytes(string path) =>
            Disk.Read(path) is byte[] bytes ? bytes[..] : Encoding.UTF8.GetBytes(ReadAllText(path));
        public static string[] ReadAllLines(string path, Encoding encoding = null) => ReadLines(path).ToArray();
        public static IEnumerable<string> ReadLines(string path, Encoding encoding = null) => OpenText(path).Lines();
        public static void WriteAllText(string path, string contents, Encoding encoding = null) =>
            Disk.Write(path, contents ?? "");
        public static void WriteAllBytes(string path, byte[] bytes) => Disk.Write(path, bytes[..]);
        public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding = null) =>
            WriteAllText(path, Joined(contents));
        public static void AppendAllLines(string path, IEnumerable<string> contents) =>
            AppendAllText(path, Joined(contents));
        public static void AppendAllText(string path, string contents, Encoding encoding = null) =>
            WriteAllText(path, (Exists(path) ? ReadAllText(path) : "") + contents);
        public static async Threading.Tasks.Task<string> ReadAllTextAsync(string path) => ReadAllText(path);
        public static async Threading.Tasks.Task WriteAllTextAsync(string path, string contents) =>
            WriteAllText(path, contents);
        static string Joined(IEnumerable<string> lines) =>
            string.Concat(lines.Select(line => line + Environment.NewLine));
        public static DateTime GetLastWriteTime(string path) => DateTime.Today;
        public static DateTime GetCreationTime(string path) => DateTime.Today;
        public static FileStream Open(string path, FileMode mode, FileAccess access = default,
            FileShare share = default) => new FileStream(path, mode);
        public static FileStream Create(string path) => Open(path, FileMode.Create);
        public static FileStream OpenRead(string path) => Open(path, FileMode.Open);
        public static FileStream OpenWrite(string path) => Open(path, FileMode.OpenOrCreate);
        public static StreamReader OpenText(string path) => new StreamReader(path);
        public static StreamWriter CreateText(string path) => new StreamWriter(path);
        public static StreamWriter AppendText(string path) => new StreamWriter(path, true);

        public static void Copy(string sourceFileName, string destFileName, bool overwrite = false) {
            if (!overwrite && Exists(destFileName))
                throw new IOException("The file '" + destFileName + "' already exists.");
            Disk.Write(destFileName, Disk.Read(sourceFileName));
        }

        public static void Move(string sourceFileName, string destFileName) {
            Copy(sourceFileName, destFileName);
            Delete(sourceFileName);
        }
    }

    public static class Directory {
        public static bool Exists(string path) => !string.IsNullOrEmpty(path) && Disk.HasFolder(path);
        public static void Delete(string path, bool recursive = false) => Disk.DeleteFolder(path);
        public static string GetCurrentDirectory() => Environment.CurrentDirectory;
        public static DirectoryInfo GetParent(string path) => new DirectoryInfo(path + "/..");
        public static string[] GetFiles(string path, string searchPattern = "*", SearchOption searchOption = default) =>
            Disk.List(path, searchPattern, searchOption, false);
        public static string[] GetDirectories(string path, string searchPattern = "*",
            SearchOption searchOption = default) => Disk.List(path, searchPattern, searchOption, true);
        public static IEnumerable<string> EnumerateFiles(string path, string searchPattern = "*",
            SearchOption searchOption = default) => GetFiles(path, searchPattern, searchOption);
        public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern = "*",
            SearchOption searchOption = default) => GetDirectories(path, searchPattern, searchOption);

        public static DirectoryInfo CreateDirectory(string path) {
            Disk.MakeFolder(path);
            return new DirectoryInfo(path);
        }
    }

    public abstract class FileSystemInfo {
        protected FileSystemInfo(string path) => FullName = Path.GetFullPath(path);
        public string FullName { get; }
        public string Name => Path.GetFileName(FullName);
        public string Extension => Path.GetExtension(FullName);
        public DateTime LastWriteTime => DateTime.Today;
        public DateTime CreationTime => DateTime.Today;
        public abstract bool Exists { get; }
        public abstract void Delete();
        public void Refresh() { }
        public override string ToString() => FullName;
    }

    public class FileInfo : FileSystemInfo {
        public FileInfo(string fileName) : base(fileName) { }
        public override bool Exists => File.Exists(FullName);
        public long Length => File.ReadAllBytes(FullName).Length;
        public DirectoryInfo Directory => IO.Directory.GetParent(FullName);
        public string DirectoryName => Directory.FullName;
        public override void Delete() => File.Delete(FullName);
        public FileStream Create() => File.Create(FullName);
        public FileStream OpenRead() => File.OpenRead(FullName);
        public StreamReader OpenText() => File.OpenText(FullName);
        public StreamWriter CreateText() => File.CreateText(FullName);
        public StreamWriter AppendText() => File.AppendText(FullName);
    }

    public class DirectoryInfo : FileSystemInfo {
        public DirectoryInfo(string path) : base(path) { }
        public override bool Exists => Directory.Exists(FullName);
        public DirectoryInfo Parent => FullName.Contains('/') ? Directory.GetParent(FullName) : null;
        public void Create() => Directory.CreateDirectory(FullName);
        public DirectoryInfo CreateSubdirectory(string path) => Directory.CreateDirectory(Path.Combine(FullName, path));
        public override void Delete() => Delete(false);
        public void Delete(bool recursive) => Directory.Delete(FullName);
        public IEnumerable<FileInfo> EnumerateFiles(string searchPattern = "*", SearchOption searchOption = default) =>
            GetFiles(searchPattern, searchOption);
        public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern = "*",
            SearchOption searchOption = default) => GetDirectories(searchPattern, searchOption);

        public FileInfo[] GetFiles(string searchPattern = "*", SearchOption searchOption = default) =>
            Array.ConvertAll(Directory.GetFiles(FullName, searchPattern, searchOption), path => new FileInfo(path));

        public DirectoryInfo[] GetDirectories(string searchPattern = "*", SearchOption searchOption = default) =>
            Array.ConvertAll(Directory.GetDirectories(FullName, searchPattern, searchOption), path =>
                new DirectoryInfo(path));
    }

    // ---- Streams

    public abstract class Stream : IDisposable {
        public virtual bool CanRead => true;
        public virtual bool CanWrite => true;
        public virtual bool CanSeek => true;
        public abstract long Length { get; }
        public abstract long Position { get; set; }
        public abstract int Read(byte[] buffer, int offset, int count);
        public abstract void Write(byte[] buffer, int offset, int count);
        public abstract void SetLength(long value);
        public virtual void Flush() { }
        public virtual void Close() => Dispose(true);
        public void Dispose() => Close();
        protected virtual void Dispose(bool disposing) => Flush();
        public void Write(byte[] buffer) => Write(buffer, 0, buffer.Length);
        public virtual void WriteByte(byte value) => Write(new[] { value });
        public virtual int ReadByte() => Take(1) is { Length: 1 } bytes ? bytes[0] : -1;
        public void CopyTo(Stream destination) => destination.Write(Take((int)(Length - Position)));

        public virtual long Seek(long offset, SeekOrigin origin) =>
            Position = offset + origin switch { SeekOrigin.Current => Position, SeekOrigin.End => Length, _ => 0 };

        // So many bytes, or as many as are left.
        internal byte[] Take(int count) {
            var bytes = new byte[count];
            return bytes[..Read(bytes, 0, count)];
        }
    }

    public class MemoryStream : Stream {
        readonly List<byte> bytes = new List<byte>();

        public MemoryStream(int capacity = 0) { }
        public MemoryStream(byte[] buffer, bool writable = true) => bytes.AddRange(buffer);
        public override long Length => bytes.Count;
        public override long Position { get; set; }
        public byte[] ToArray() => bytes.ToArray();
        public byte[] GetBuffer() => ToArray();

        public override void SetLength(long value) {
            while (bytes.Count < value) bytes.Add(0);
            bytes.RemoveRange((int)value, bytes.Count - (int)value);
        }

        public override int Read(byte[] buffer, int offset, int count) {
            count = (int)Math.Max(0, Math.Min(count, Length - Position));
            if (count > 0) bytes.CopyTo((int)Position, buffer, offset, count);
            Position += count;
            return count;
        }

        public override void Write(byte[] buffer, int offset, int count) {
            SetLength(Math.Max(Length, Position + count));
            Array.Copy(buffer, offset, bytes.items, (int)Position, count);
            Position += count;
        }
    }

    public class FileStream : MemoryStream {
        bool hasChanged;

        public FileStream(string path, FileMode mode, FileAccess access = default, FileShare share = default,
            int bufferSize = 0) {
            Name = path;
            bool keepsContents = mode == FileMode.Open ||
                mode is FileMode.OpenOrCreate or FileMode.Append && File.Exists(path);
            if (keepsContents) base.Write(File.ReadAllBytes(path), 0, File.ReadAllBytes(path).Length);
            else File.WriteAllText(path, "");
            if (mode != FileMode.Append) Position = 0;
        }

        public string Name { get; }

        public override void Write(byte[] buffer, int offset, int count) {
            base.Write(buffer, offset, count);
            hasChanged = true;
        }

        public override void Flush() {
            if (hasChanged) File.WriteAllBytes(Name, ToArray());
            hasChanged = false;
        }
    }

    public abstract class TextReader : IDisposable {
        internal string text;
        int at;

        public int Peek() => at < text.Length ? text[at] : -1;
        public int Read() => at < text.Length ? text[at++] : -1;
        public void Close() { }
        public void Dispose() { }

        public string ReadToEnd() {
            string rest = text.Substring(at);
            at = text.Length;
            return rest;
        }

        public string ReadLine() {
            if (Peek() < 0) return null;
            int end = text.IndexOf('\n', at) is >= 0 and var found ? found : text.Length;
            string line = text[at..end].TrimEnd('\r');
            at = Math.Min(end + 1, text.Length);
            return line;
        }

        internal IEnumerable<string> Lines() {
            while (Peek() >= 0) yield return ReadLine();
        }
    }

    public class StringReader : TextReader {
        public StringReader(string s) => text = s;
    }

    public class StreamReader : TextReader {
        public StreamReader(string path, object encoding = null) => text = File.ReadAllText(path);
        public StreamReader(Stream stream, object encoding = null) =>
            text = Encoding.UTF8.GetString(stream.Take((int)(stream.Length - stream.Position)));
        public bool EndOfStream => Peek() < 0;
    }

    public abstract class TextWriter : IDisposable {
        internal readonly StringBuilder text = new StringBuilder();

        public string NewLine { get; set; } = Environment.NewLine;
        public virtual void Write(string value) => text.Append(value);
        public void Write(object value) => Write("" + value);
        public void Write(string format, params object[] args) => Write(string.Format(format, args));
        public void WriteLine(string value = null) => Write(value + NewLine);
        public void WriteLine(object value) => Write(value + NewLine);
        public void WriteLine(string format, params object[] args) => WriteLine(string.Format(format, args));
        public virtual void Flush() { }
        public void Close() => Flush();
        public void Dispose() => Flush();
    }

    public class StringWriter : TextWriter {
        public override string ToString() => text.ToString();
    }

    public class StreamWriter : TextWriter {
        public StreamWriter(Stream stream, Encoding encoding = null) => BaseStream = stream;
        public StreamWriter(string path, bool append = false, Encoding encoding = null)
            : this(File.Open(path, append ? FileMode.Append : FileMode.Create)) { }
        public Stream BaseStream { get; }
        public bool AutoFlush { get; set; }

        public override void Write(string value) {
            base.Write(value);
            if (AutoFlush) Flush();
        }

        public override void Flush() {
            BaseStream.Write(Encoding.UTF8.GetBytes(text.ToString()));
            BaseStream.Flush();
            text.Clear();
        }
    }

    public class BinaryWriter : IDisposable {
        public BinaryWriter(Stream output, Encoding encoding = null, bool leaveOpen = false) => BaseStream = output;
        public Stream BaseStream { get; }
        public void Write(byte value) => BaseStream.WriteByte(value);
        public void Write(byte[] buffer) => BaseStream.Write(buffer);
        // Any other number, or a bool.
        public void Write<T>(T value) => Write(BitConverter.GetBytes(value));
        public void Flush() => BaseStream.Flush();
        public void Close() => Flush();
        public void Dispose() => Flush();

        // The length comes first, seven bits at a time.
        public void Write(string value) {
            byte[] bytes = Encoding.UTF8.GetBytes(value);
            int length = bytes.Length;
            for (; length >= 128; length >>= 7) Write((byte)(length | 128));
            Write((byte)length);
            Write(bytes);
        }
    }

    public class BinaryReader : IDisposable {
        public BinaryReader(Stream input, Encoding encoding = null, bool leaveOpen = false) => BaseStream = input;
        public Stream BaseStream { get; }
        long Bits(int count) => ReadBytes(count) is var bytes && bytes.Length == count
            ? BitConverter.Bits(bytes, 0, count) : throw new EndOfStreamException();
        public byte[] ReadBytes(int count) => BaseStream.Take(count);
        public bool ReadBoolean() => Bits(1) != 0;
        public byte ReadByte() => (byte)Bits(1);
        public sbyte ReadSByte() => (sbyte)Bits(1);
        public short ReadInt16() => (short)Bits(2);
        public ushort ReadUInt16() => (ushort)Bits(2);
        public int ReadInt32() => (int)Bits(4);
        public uint ReadUInt32() => (uint)Bits(4);
        public long ReadInt64() => Bits(8);
        public ulong ReadUInt64() => (ulong)Bits(8);
        public float ReadSingle() => BitConverter.Int32BitsToSingle(ReadInt32());
        public double ReadDouble() => BitConverter.Int64BitsToDouble(ReadInt64());
        public void Close() { }
        public void Dispose() { }

        public string ReadString() {
            int length = 0;
            for (int shift = 0, part = 128; part >= 128; shift += 7) length |= ((part = ReadByte()) & 127) << shift;
            return Encoding.UTF8.GetString(ReadBytes(length));
        }
    }
}
