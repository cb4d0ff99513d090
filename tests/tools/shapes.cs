// Runs on .NET, for tests/against-dotnet.sh. Prints what an assembly's closures were lowered to:
// the fields of environments and caches, and where each lambda and local function went.
using System;
using System.Linq;
using System.Reflection;

const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static |
                              BindingFlags.Instance | BindingFlags.DeclaredOnly;
var shapes = from type in Assembly.LoadFrom(args[0]).GetTypes()
             let holdsClosures = type.Name.StartsWith("<>c") || type.Name.StartsWith("<>O")
             from member in type.GetMembers(Declared)
             where member is FieldInfo ? holdsClosures : member is MethodInfo && IsClosure(member.Name)
             select $"{type.FullName} {member.MemberType} {member.Name}";
Console.WriteLine(string.Join('\n', shapes.Order(StringComparer.Ordinal)));

static bool IsClosure(string name) => name.Contains(">b__") || name.Contains(">g__");
