// Writes compiler/bind/names/framework.def: the public names of .NET that hoist's library lacks.
//   dotnet run tests/tools/framework.cs -- REFERENCE_FOLDER build/corlib.dll >compiler/bind/names/framework.def
// The folder is packs/Microsoft.NETCore.App.Ref/VERSION/ref/net10.0 of a .NET SDK.
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

// These have their types listed even if the library has nothing in them.
string[] commonNamespaces =
[
    "System.ComponentModel", "System.Drawing", "System.Dynamic", "System.Linq.Expressions", "System.Net",
    "System.Net.Http", "System.Net.Sockets", "System.Runtime.Serialization", "System.Security.Cryptography",
    "System.Text.Json", "System.Threading.Channels", "System.Timers", "System.Xml", "System.Xml.Linq",
];
// These have their members listed even if the library lacks the type, since they extend sequences.
string[] extenders = ["AsyncEnumerable", "ParallelEnumerable", "Queryable"];

var framework = Read(Directory.GetFiles(args[0], "*.dll"));
var library = Read([args[1]]);
var listed = library.Keys.Select(type => type.Space).Concat(commonNamespaces).ToHashSet();

Console.WriteLine("""
    /* The public names of .NET 10 that the core library lacks, so that an error can say so rather than
       blame the user's spelling: NAMESPACE(name, its missing types) and TYPE(name, its missing members).
       Namespaces that programs seldom use are listed without their types. A name that the library has
       since gained is harmless here. tests/tools/framework.cs writes this file. */
    // clang-format off
    """);
foreach (var space in framework.Keys.GroupBy(type => type.Space).OrderBy(group => group.Key, StringComparer.Ordinal))
    Write("NAMESPACE", space.Key,
          space.Where(type => listed.Contains(type.Space) && !library.ContainsKey(type)).Select(type => type.Name));
foreach (var (type, members) in framework.OrderBy(pair => $"{pair.Key.Space}.{pair.Key.Name}", StringComparer.Ordinal))
{
    if (library.TryGetValue(type, out var present)) members.ExceptWith(present);
    if (members.Count > 0 && (present != null || extenders.Contains(type.Name)))
        Write("TYPE", $"{type.Space}.{type.Name}", members);
}
Console.WriteLine("// clang-format on");

static void Write(string macro, string owner, IEnumerable<string> names)
{
    const int Width = 92;
    List<string> lines = [""];
    foreach (string name in names.Order(StringComparer.Ordinal))
    {
        if (lines[^1].Length + name.Length >= Width) lines.Add("");
        lines[^1] += name + " ";
    }
    lines[^1] = lines[^1].TrimEnd();
    string gap = macro.Length + owner.Length + lines[0].Length > Width || lines.Count > 1 ? "\n    " : " ";
    Console.WriteLine($"{macro}(\"{owner}\",{gap}\"{string.Join("\"\n    \"", lines)}\")");
}

// The members of each public top-level type. Types that differ only in arity count as one.
static Dictionary<(string Space, string Name), HashSet<string>> Read(string[] paths)
{
    var types = new Dictionary<(string, string), HashSet<string>>();
    foreach (string path in paths)
    {
        using var image = new PEReader(File.OpenRead(path));
        MetadataReader reader = image.GetMetadataReader();
        foreach (TypeDefinition type in reader.TypeDefinitions.Select(reader.GetTypeDefinition))
        {
            if ((type.Attributes & TypeAttributes.VisibilityMask) != TypeAttributes.Public) continue;
            var key = (reader.GetString(type.Namespace), Plain(type.Name));
            types.TryAdd(key, []);
            types[key].UnionWith(MembersOf(reader, type).Select(Plain).Where(name => !name.Contains('.') && name[0] != '<'));
        }

        string Plain(StringHandle name) => reader.GetString(name).Split('`')[0];
    }
    return types;
}

static IEnumerable<StringHandle> MembersOf(MetadataReader reader, TypeDefinition type) =>
[
    .. type.GetMethods().Select(reader.GetMethodDefinition)
           .Where(method => !method.Attributes.HasFlag(MethodAttributes.SpecialName)).Select(method => method.Name),
    .. type.GetFields().Select(reader.GetFieldDefinition)
           .Where(field => (field.Attributes & FieldAttributes.FieldAccessMask) >= FieldAttributes.Family)
           .Select(field => field.Name),
    .. type.GetProperties().Select(handle => reader.GetPropertyDefinition(handle).Name),
    .. type.GetEvents().Select(handle => reader.GetEventDefinition(handle).Name),
    .. type.GetNestedTypes().Select(handle => reader.GetTypeDefinition(handle).Name),
];
