// Types and enums. Reflection goes no further than types: what asks about their members is unknown.
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace System {
    public abstract class Type : MemberInfo {
        public new extern string Name { get; }
        public string FullName => ToString();
        public string AssemblyQualifiedName => FullName + ", " + Assembly.FullName;
        public Assembly Assembly => Assembly.GetExecutingAssembly();
        public extern Type BaseType { get; }
        public extern bool IsEnum { get; }
        public extern bool IsArray { get; }
        public extern bool IsInterface { get; }
        public extern bool IsPrimitive { get; }
        public extern bool IsSealed { get; }
        public extern bool IsPublic { get; }
        internal extern bool IsNullable { get; }
        extern bool IsMarkedAbstract { get; }
        public bool IsAbstract => IsInterface || IsMarkedAbstract;
        public bool IsValueType => IsSubclassOf(typeof(ValueType)) && this != typeof(Enum);
        public bool IsClass => !IsInterface && !IsValueType;
        public bool IsGenericType => GetGenericArguments().Length > 0;
        public bool IsGenericTypeDefinition => IsGenericType && this == GetGenericTypeDefinition();
        public bool ContainsGenericParameters => IsGenericTypeDefinition;
        public Type[] GenericTypeArguments => GetGenericArguments();
        public static Type[] EmptyTypes => new Type[0];

        public string Namespace {
            get {
                string outermost = FullName.Split('+', '`')[0];
                return outermost.Contains('.') ? outermost.Remove(outermost.LastIndexOf('.')) : null;
            }
        }

        public extern Type GetElementType();
        public extern Type[] GetInterfaces();
        public extern Type[] GetGenericArguments();
        public extern Type GetGenericTypeDefinition();
        public extern Type MakeGenericType(params Type[] typeArguments);
        public extern bool IsAssignableFrom(Type other);
        public bool IsSubclassOf(Type other) => this != other && !other.IsInterface && other.IsAssignableFrom(this);
        public bool IsInstanceOfType(object value) => value != null && IsAssignableFrom(value.GetType());
        public Type GetInterface(string name) =>
            GetInterfaces().FirstOrDefault(type => type.Name == name || type.FullName == name);
        public Type GetTypeInfo() => this;
        public string[] GetEnumNames() => Enum.GetNames(this);
        public Array GetEnumValues() => Enum.GetValues(this);
        public static Type GetType(string typeName, bool throwOnError = false) => Find(typeName.Split(',')[0].Trim());
        static extern Type Find(string fullName);
    }

    public static class Activator {
        public static extern object CreateInstance(Type type, params object[] args);
        public static object CreateInstance(Type type, bool nonPublic) => CreateInstance(type, new object[0]);
        public static T CreateInstance<T>() => (T)CreateInstance(typeof(T));
    }

    public abstract class Enum : ValueType, IComparable, IFormattable, IConvertible {
        public static extern string[] GetNames(Type enumType);
        public static extern Array GetValues(Type enumType);
        // The member of that name, or null.
        static extern object Named(Type enumType, string name, bool ignoreCase);
        public static extern object ToObject(Type enumType, object value);
        static ulong Bits(object value) => Numbers.Cast<ulong>(value);

        public static string GetName(Type enumType, object value) {
            int position = Array.IndexOf(GetValues(enumType), ToObject(enumType, value));
            return position < 0 ? null : GetNames(enumType)[position];
        }

        public static bool IsDefined(Type enumType, object value) =>
            value is string name ? Named(enumType, name, false) != null : GetName(enumType, value) != null;

        public static Type GetUnderlyingType(Type enumType) => enumType.GetElementType();

        public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) {
            result = null;
            if (string.IsNullOrWhiteSpace(value)) return false;
            if (!long.TryParse(value, out long bits)) {
                foreach (string part in value.Split(',')) {
                    object member = Named(enumType, part.Trim(), ignoreCase);
                    if (member == null) return false;
                    bits |= (long)Bits(member);
                }
            }
            result = ToObject(enumType, bits);
            return true;
        }

        public static bool TryParse<T>(string value, bool ignoreCase, out T result) {
            bool found = TryParse(typeof(T), value, ignoreCase, out object parsed);
            result = found ? (T)parsed : default(T);
            return found;
        }

        public static bool TryParse(Type enumType, string value, out object result) =>
            TryParse(enumType, value, false, out result);
        public static bool TryParse<T>(string value, out T result) => TryParse(value, false, out result);
        public static T Parse<T>(string value, bool ignoreCase = false) => (T)Parse(typeof(T), value, ignoreCase);

        public static object Parse(Type enumType, string value, bool ignoreCase = false) =>
            TryParse(enumType, value, ignoreCase, out object result) ? result
                : throw new ArgumentException("Requested value '" + value + "' was not found.");

        public bool HasFlag(Enum flag) => (Bits(this) & Bits(flag)) == Bits(flag);
        public int CompareTo(object other) => Numbers.Compare(this, other);

        public string ToString(string format, IFormatProvider provider = null) => format?.ToUpper() switch {
            "D" => Numbers.Format(this, "D"),
            "X" => Numbers.Format(this, "X8"),
            _ => ToString(),
        };
    }
}

namespace System.Reflection {
    public abstract class MemberInfo {
        public string Name => ((Type)this).Name;
    }

    // All of a game's code counts as one assembly.
    public class Assembly {
        static readonly Assembly only = new Assembly();

        public string FullName => "Assembly-CSharp";
        public extern Type[] GetTypes();
        public Type GetType(string name) => Type.GetType(name);
        public static Assembly GetExecutingAssembly() => only;
        public static Assembly GetCallingAssembly() => only;
        public static Assembly GetAssembly(Type type) => only;
    }
}
