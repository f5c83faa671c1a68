// Characters, strings, StringBuilder and encodings.
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime;
using System.Text;

namespace System {
    public struct Char : Primitive<char> {
        public const char MinValue = '\0', MaxValue = '\uffff';

        public static extern char ToUpper(char c, CultureInfo culture = null);
        public static extern char ToLower(char c, CultureInfo culture = null);
        public static char ToUpperInvariant(char c) => ToUpper(c);
        public static char ToLowerInvariant(char c) => ToLower(c);
        public static bool IsUpper(char c) => ToLower(c) != c;
        public static bool IsLower(char c) => ToUpper(c) != c || c == 'ß';
        public static bool IsDigit(char c) => c >= '0' && c <= '9';
        public static bool IsNumber(char c) => IsDigit(c);
        public static bool IsLetterOrDigit(char c) => IsDigit(c) || IsLetter(c);
        public static bool IsWhiteSpace(char c) =>
            c is ' ' or (>= '\t' and <= '\r') or '\u0085' or '\u00a0' or (>= '\u2000' and <= '\u200a') or '\u3000';
        public static bool IsControl(char c) => c is < ' ' or (>= '\u007f' and <= '\u009f');
        public static bool IsSeparator(char c) => IsWhiteSpace(c) && !IsControl(c);
        public static bool IsSymbol(char c) => "$+<=>^`|~".Contains(c);
        public static bool IsPunctuation(char c) => "!\"#%&'()*,-./:;?@[\\]_{}¡¿…、。，！？".Contains(c);
        public static bool IsSurrogate(char c) => c >= '\ud800' && c <= '\udfff';
        public static bool IsHighSurrogate(char c) => IsSurrogate(c) && c < '\udc00';
        public static bool IsLowSurrogate(char c) => IsSurrogate(c) && c >= '\udc00';
        public static bool IsDigit(string s, int index) => IsDigit(s[index]);
        public static bool IsLetter(string s, int index) => IsLetter(s[index]);
        public static bool IsUpper(string s, int index) => IsUpper(s[index]);
        public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(s[index]);
        public static double GetNumericValue(char c) => IsDigit(c) ? c - '0' : -1;
        public static string ToString(char c) => "" + c;
        public static char Parse(string s) =>
            s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");

        // Beyond the scripts that have cases: those of Hebrew to Thai, and of China, Japan and Korea.
        public static bool IsLetter(char c) =>
            IsLower(c) || IsUpper(c) || c is (>= '\u05d0' and <= '\u0e2e') or (>= '\u3041' and <= '\ud7a3');

        public static string ConvertFromUtf32(int utf32) =>
            utf32 < 0x10000 ? "" + (char)utf32 : "" + (char)(0xd7c0 + (utf32 >> 10)) + (char)(0xdc00 + (utf32 & 0x3ff));
    }

    public enum StringComparison { CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture,
        InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase }

    [Flags]
    public enum StringSplitOptions { None, RemoveEmptyEntries }

    public sealed class String
        : IEnumerable<char>, IComparable<string>, IComparable, IEquatable<string>, IConvertible, ICloneable {
        public const string Empty = "";

        public extern String(char c, int count);
        public extern String(char[] value);
        public extern String(char[] value, int startIndex, int length);
        public extern int Length { get; }
        public extern char this[int index] { get; }
        public string this[Range range] =>
            Substring(range.GetOffsetAndLength(Length).Offset, range.GetOffsetAndLength(Length).Length);

        public object Clone() => this;
        public string ToString(IFormatProvider provider) => this;
        public string Normalize() => this;
        public static string Copy(string str) => str;
        public static string Intern(string str) => str;
        public static bool IsNullOrEmpty(string value) => value is null || value.Length == 0;
        public static bool IsNullOrWhiteSpace(string value) => value is null || value.Trim().Length == 0;

        public IEnumerator<char> GetEnumerator() {
            for (int i = 0; i < Length; i++) yield return this[i];
        }

        public char[] ToCharArray() => ToCharArray(0, Length);

        public char[] ToCharArray(int startIndex, int length) {
            var characters = new char[length];
            for (int i = 0; i < length; i++) characters[i] = this[startIndex + i];
            return characters;
        }

        // ---- Comparing

        static extern int Order(string a, string b, bool isOrdinal, bool ignoresCase);

        internal static bool IgnoresCase(StringComparison how) =>
            how is StringComparison.OrdinalIgnoreCase or StringComparison.InvariantCultureIgnoreCase or
                StringComparison.CurrentCultureIgnoreCase;

        public static int Compare(string strA, string strB, bool ignoreCase = false, CultureInfo culture = null) =>
            Order(strA, strB, false, ignoreCase);
        public static int CompareOrdinal(string strA, string strB) => Order(strA, strB, true, false);

        public static int Compare(string strA, string strB, StringComparison comparisonType) =>
            Order(strA, strB, comparisonType is StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase,
                IgnoresCase(comparisonType));

        public static int Compare(string strA, int indexA, string strB, int indexB, int length,
            StringComparison comparisonType = default) =>
            Compare(strA.Substring(indexA, Math.Min(length, strA.Length - indexA)),
                strB.Substring(indexB, Math.Min(length, strB.Length - indexB)), comparisonType);

        public int CompareTo(string strB) => Compare(this, strB);
        public int CompareTo(object value) => Compare(this, (string)value);
        public bool Equals(string value) => this == value;
        public bool Equals(string value, StringComparison comparisonType) => Compare(this, value, comparisonType) == 0;
        public static bool Equals(string a, string b, StringComparison comparisonType) =>
            Compare(a, b, comparisonType) == 0;

        // ---- Searching

        extern int Search(string part, int start, int count, bool ignoresCase);
        extern int SearchBack(string part, int start, int count, bool ignoresCase);

        public int IndexOf(string value, int startIndex, int count, StringComparison comparisonType = default) =>
            Search(value, startIndex, count, IgnoresCase(comparisonType));
        public int IndexOf(string value, int startIndex = 0, StringComparison comparisonType = default) =>
            IndexOf(value, startIndex, Length - startIndex, comparisonType);
        public int IndexOf(string value, StringComparison comparisonType) => IndexOf(value, 0, comparisonType);
        public int IndexOf(char value, int startIndex = 0) => IndexOf("" + value, startIndex);
        public int IndexOf(char value, int startIndex, int count) => IndexOf("" + value, startIndex, count);
        public int IndexOf(char value, StringComparison comparisonType) => IndexOf("" + value, comparisonType);
        public int LastIndexOf(string value, StringComparison comparisonType = default) =>
            SearchBack(value, 0, Length, IgnoresCase(comparisonType));
        public int LastIndexOf(string value, int startIndex, StringComparison comparisonType = default) =>
            SearchBack(value, 0, Math.Min(startIndex + 1, Length), IgnoresCase(comparisonType));
        public int LastIndexOf(char value) => LastIndexOf("" + value);
        public int LastIndexOf(char value, int startIndex) => LastIndexOf("" + value, startIndex);
        public int LastIndexOfAny(char[] anyOf) =>
            Array.FindLastIndex(ToCharArray(), c => Array.IndexOf(anyOf, c) >= 0);
        public bool Contains(string value, StringComparison comparisonType = default) =>
            IndexOf(value, comparisonType) >= 0;
        public bool Contains(char value, StringComparison comparisonType = default) =>
            IndexOf("" + value, comparisonType) >= 0;
        public bool StartsWith(char value) => Length > 0 && this[0] == value;
        public bool EndsWith(char value) => Length > 0 && this[Length - 1] == value;

        public bool StartsWith(string value, StringComparison comparisonType = default) =>
            IndexOf(value, 0, Math.Min(value?.Length ?? 0, Length), comparisonType) == 0;
        public bool EndsWith(string value, StringComparison comparisonType = default) =>
            IndexOf(value, Math.Max(0, Length - (value?.Length ?? 0)), comparisonType) >= 0;

        public int IndexOfAny(char[] anyOf, int startIndex = 0) {
            for (int i = startIndex; i < Length; i++)
                if (Array.IndexOf(anyOf, this[i]) >= 0) return i;
            return -1;
        }

        // ---- Cutting

        public extern string Substring(int startIndex, int length);
        public string Substring(int startIndex) => Substring(startIndex, Length - startIndex);
        public string Remove(int startIndex) => Substring(0, startIndex);
        public string Remove(int startIndex, int count) => Substring(0, startIndex) + Substring(startIndex + count);
        public string Insert(int startIndex, string value) => Substring(0, startIndex) + value + Substring(startIndex);
        public string Trim(params char[] trimChars) => TrimStart(trimChars).TrimEnd(trimChars);
        static bool IsAmong(char c, char[] set) =>
            set == null || set.Length == 0 ? char.IsWhiteSpace(c) : Array.IndexOf(set, c) >= 0;

        public string TrimStart(params char[] trimChars) {
            int start = 0;
            while (start < Length && IsAmong(this[start], trimChars)) start++;
            return Substring(start);
        }

        public string TrimEnd(params char[] trimChars) {
            int end = Length;
            while (end > 0 && IsAmong(this[end - 1], trimChars)) end--;
            return Substring(0, end);
        }

        public string[] Split(params char[] separator) => Split(separator, int.MaxValue);
        public string[] Split(char separator, StringSplitOptions options) => Split("" + separator, options);
        public string[] Split(char separator, int count, StringSplitOptions options = default) =>
            Split("" + separator, count, options);
        public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
        public string[] Split(string separator, StringSplitOptions options = default) =>
            Split(separator, int.MaxValue, options);
        public string[] Split(string separator, int count, StringSplitOptions options = default) =>
            Split(new[] { separator }, count, options);
        public string[] Split(string[] separator, StringSplitOptions options) =>
            Split(separator, int.MaxValue, options);

        public string[] Split(char[] separator, int count, StringSplitOptions options = default) {
            if (separator == null || separator.Length == 0) separator = " \t\n\v\f\r\u00a0".ToCharArray();
            return Split(Array.ConvertAll(separator, c => "" + c), count, options);
        }

        public string[] Split(string[] separator, int count, StringSplitOptions options) {
            var parts = new List<string>();
            string[] separators = Array.FindAll(separator, each => !IsNullOrEmpty(each));
            // Where each is next found, so that none is searched for twice over the same stretch.
            int[] found = Array.ConvertAll(separators, each => IndexOf(each));
            int start = 0;
            for (;;) {
                int nearest = -1;
                for (int i = 0; i < found.Length; i++) {
                    if (found[i] >= 0 && found[i] < start) found[i] = IndexOf(separators[i], start);
                    if (found[i] >= 0 && (nearest < 0 || found[i] < found[nearest])) nearest = i;
                }
                if (nearest < 0) break;
                if (found[nearest] > start || options == StringSplitOptions.None) {
                    if (parts.Count == count - 1) break;
                    parts.Add(Substring(start, found[nearest] - start));
                }
                start = found[nearest] + separators[nearest].Length;
            }
            if (start < Length || options == StringSplitOptions.None) parts.Add(Substring(start));
            return parts.ToArray();
        }

        // ---- Changing

        public extern string ToUpper(CultureInfo culture = null);
        public extern string ToLower(CultureInfo culture = null);
        public string ToUpperInvariant() => ToUpper();
        public string ToLowerInvariant() => ToLower();
        public string PadLeft(int totalWidth, char paddingChar = ' ') =>
            totalWidth > Length ? new string(paddingChar, totalWidth - Length) + this : this;
        public string PadRight(int totalWidth, char paddingChar = ' ') =>
            totalWidth > Length ? this + new string(paddingChar, totalWidth - Length) : this;
        public string Replace(char oldChar, char newChar) => Replace("" + oldChar, "" + newChar);

        public string Replace(string oldValue, string newValue, StringComparison comparisonType = default) {
            if (IsNullOrEmpty(oldValue)) throw new ArgumentException("String cannot be of zero length.", "oldValue");
            int start = 0, at = IndexOf(oldValue, 0, comparisonType);
            if (at < 0) return this;
            var text = new StringBuilder();
            for (; at >= 0; at = IndexOf(oldValue, start, comparisonType)) {
                text.Append(this, start, at - start).Append(newValue);
                start = at + oldValue.Length;
            }
            return text + Substring(start);
        }

        // ---- Joining

        internal static extern string JoinRange(string separator, Array values, int start, int count);

        public static string Join(string separator, params object[] values) =>
            JoinRange(separator, values, 0, values.Length);
        public static string Join(string separator, params string[] value) =>
            JoinRange(separator, value, 0, value.Length);
        public static string Join(string separator, string[] value, int startIndex, int count) =>
            JoinRange(separator, value, startIndex, count);
        public static string Join(char separator, params object[] values) => Join("" + separator, values);
        public static string Join(char separator, params string[] value) => Join("" + separator, value);
        public static string Join<T>(char separator, IEnumerable<T> values) => Join("" + separator, values);
        public static string Concat(params object[] args) => Join("", args);
        public static string Concat(params string[] values) => Join("", values);
        public static string Concat<T>(IEnumerable<T> values) => Join("", values);

        public static string Join<T>(string separator, IEnumerable<T> values) {
            T[] all = values.ToArray();
            return JoinRange(separator, all, 0, all.Length);
        }

        public static string Format(IFormatProvider provider, string format, params object[] args) =>
            Format(format, args);

        public static string Format(string format, params object[] args) {
            if (format == null) throw new ArgumentNullException("format");
            args ??= new object[1];
            var text = new StringBuilder();
            int start = 0;
            for (int at = 0; at < format.Length; at++) {
                char c = format[at];
                if (c != '{' && c != '}') continue;
                text.Append(format, start, at - start);
                if (at + 1 < format.Length && format[at + 1] == c) {
                    start = ++at;
                    continue;
                }
                int end = format.IndexOf('}', at);
                if (c == '}' || end < 0) throw new FormatException();
                text.Append(Fill(format.Substring(at + 1, end - at - 1), args));
                start = (at = end) + 1;
            }
            return text + format.Substring(start);
        }

        // A hole is index,width:format.
        static string Fill(string hole, object[] args) {
            int colon = hole.IndexOf(':');
            string head = colon < 0 ? hole : hole.Remove(colon);
            int comma = head.IndexOf(','), index = int.Parse(comma < 0 ? head : head.Remove(comma));
            if (index < 0 || index >= args.Length)
                throw new FormatException("Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
            return Support.FormatHole(args[index], colon < 0 ? null : hole.Substring(colon + 1), comma < 0
                ? 0 : int.Parse(head.Substring(comma + 1)));
        }
    }

    public class StringComparer : IComparer<string>, IEqualityComparer<string> {
        readonly StringComparison how;

        StringComparer(StringComparison how) => this.how = how;
        public static StringComparer Ordinal => new StringComparer(StringComparison.Ordinal);
        public static StringComparer OrdinalIgnoreCase => new StringComparer(StringComparison.OrdinalIgnoreCase);
        public static StringComparer InvariantCulture => new StringComparer(StringComparison.InvariantCulture);
        public static StringComparer InvariantCultureIgnoreCase =>
            new StringComparer(StringComparison.InvariantCultureIgnoreCase);
        public static StringComparer CurrentCulture => InvariantCulture;
        public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;
        public int Compare(string x, string y) => string.Compare(x, y, how);
        public bool Equals(string x, string y) => Compare(x, y) == 0;
        public int GetHashCode(string text) => (string.IgnoresCase(how) ? text.ToUpper() : text).GetHashCode();
    }
}

namespace System.Text {
    // It keeps what is appended as it is, and joins it only when it is read.
    public sealed class StringBuilder {
        const int MostParts = 1024;
        string[] parts = new string[8];
        int count, length;

        public StringBuilder(int capacity = 16, int maxCapacity = int.MaxValue) { }
        public StringBuilder(string value, int capacity = 16) => Append(value);
        public int Capacity { get; set; } = 16;
        public int EnsureCapacity(int capacity) => Capacity = Math.Max(Capacity, capacity);

        public int Length {
            get => length;
            set => Become(ToString().PadRight(value, '\0').Substring(0, value));
        }

        public char this[int index] {
            get => ToString()[index];
            set => Become(ToString().Remove(index, 1).Insert(index, "" + value));
        }

        StringBuilder Become(string text) {
            Array.Clear(parts, 0, count);
            parts[0] = text;
            count = 1;
            length = text.Length;
            return this;
        }

        public StringBuilder Append(string value) {
            if (value == null) return this;
            if (count == MostParts) ToString();
            if (count == parts.Length) Array.Resize(ref parts, count * 2);
            parts[count++] = value;
            length += value.Length;
            return this;
        }

        public StringBuilder Append(object value) => Append("" + value);
        public StringBuilder Append(char[] value) => Append(new string(value));
        public StringBuilder Append(char value, int repeatCount) => Append(new string(value, repeatCount));
        public StringBuilder Append(string value, int startIndex, int count) =>
            Append(value.Substring(startIndex, count));
        public StringBuilder Append(char[] value, int startIndex, int charCount) =>
            Append(new string(value, startIndex, charCount));
        public StringBuilder AppendLine(string value = null) => Append(value).Append(Environment.NewLine);
        public StringBuilder AppendFormat(string format, params object[] args) => Append(string.Format(format, args));
        public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
            AppendFormat(format, args);
        public StringBuilder AppendJoin<T>(object separator, IEnumerable<T> values) =>
            Append(string.Join("" + separator, values));
        public StringBuilder Insert(int index, object value) => Become(ToString().Insert(index, "" + value));
        public StringBuilder Remove(int startIndex, int length) => Become(ToString().Remove(startIndex, length));
        public StringBuilder Replace(string oldValue, string newValue) =>
            Become(ToString().Replace(oldValue, newValue));
        public StringBuilder Replace(char oldChar, char newChar) => Become(ToString().Replace(oldChar, newChar));
        public StringBuilder Clear() => Become("");
        public string ToString(int startIndex, int length) => ToString().Substring(startIndex, length);

        public override string ToString() {
            if (count != 1) Become(string.JoinRange("", parts, 0, count));
            return parts[0];
        }
    }

    public class Encoding {
        static extern byte[] ToUtf8(string text);
        static extern string FromUtf8(byte[] bytes, int start, int count);

        public static Encoding UTF8 { get; } = new UTF8Encoding();
        public static Encoding ASCII { get; } = new ASCIIEncoding();
        public static Encoding Unicode { get; } = new UnicodeEncoding();
        public static Encoding Default => UTF8;
        public virtual byte[] GetBytes(string s) => ToUtf8(s ?? throw new ArgumentNullException("s"));
        public virtual string GetString(byte[] bytes, int index, int count) => FromUtf8(bytes, index, count);
        public byte[] GetBytes(char[] chars) => GetBytes(new string(chars));
        public int GetByteCount(string s) => GetBytes(s).Length;
        public string GetString(byte[] bytes) => GetString(bytes, 0, bytes.Length);
    }

    public class UTF8Encoding : Encoding {
        public UTF8Encoding(bool encoderShouldEmitUTF8Identifier = false, bool throwOnInvalidBytes = false) { }
    }

    public class ASCIIEncoding : Encoding {
        public override byte[] GetBytes(string s) => s.Select(c => (byte)(c < 128 ? c : '?')).ToArray();
    }

    public class UnicodeEncoding : Encoding {
        public override byte[] GetBytes(string s) => s.SelectMany(c => BitConverter.GetBytes((ushort)c)).ToArray();

        public override string GetString(byte[] bytes, int index, int count) =>
            string.Concat(Enumerable.Range(0, count / 2)
                .Select(i => (char)BitConverter.ToUInt16(bytes, index + 2 * i)));
    }
}
