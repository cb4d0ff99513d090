// Version numbers of two to four parts. An absent part is -1.
using Hoist;

namespace System;

public sealed class Version : IComparable, IComparable<Version>, IEquatable<Version>
{
    private readonly int[] _parts;

    public Version() : this(0, 0) { }
    public Version(int major, int minor) => _parts = Checked([major, minor]);
    public Version(int major, int minor, int build) => _parts = Checked([major, minor, build]);
    public Version(int major, int minor, int build, int revision) => _parts = Checked([major, minor, build, revision]);

    public Version(string version)
    {
        string[] parts = (version ?? throw new ArgumentNullException("input")).Split('.');
        if (parts.Length is < 2 or > 4)
            Throw.Argument("Version string portion was too short or too long.", "input");
        _parts = Checked(Array.ConvertAll(parts, int.Parse));
    }

    private static int[] Checked(int[] parts)
    {
        for (int i = 0; i < parts.Length; i++)
            Throw.IfNegative(parts[i], i == 0 ? "major" : i == 1 ? "minor" : i == 2 ? "build" : "revision");
        return parts;
    }

    public static Version Parse(string input) => new Version(input);

    public static bool TryParse(string input, out Version result)
    {
        string[] parts = input?.Split('.');
        result = parts is { Length: >= 2 and <= 4 } && Array.TrueForAll(parts, part => int.TryParse(part, out int number) && number >= 0) ? Parse(input) : null;
        return result is not null;
    }

    public int Major => _parts[0];
    public int Minor => _parts[1];
    public int Build => _parts.Length > 2 ? _parts[2] : -1;
    public int Revision => _parts.Length > 3 ? _parts[3] : -1;

    private static int Compare(Version left, Version right) => left is null || right is null
        ? (right is null).CompareTo(left is null)
        : Math.Sign(left._parts.SequenceCompareTo(right._parts));

    public int CompareTo(Version value) => Compare(this, value);
    public int CompareTo(object version) =>
        version is Version other ? CompareTo(other) : Primitives.CompareToOther(version, nameof(Version));
    public bool Equals(Version obj) => this == obj;
    public override bool Equals(object obj) => this == obj as Version;
    public override int GetHashCode() => HashCode.Combine(Major, Minor, Build, Revision);
    public override string ToString() => string.Join('.', _parts);
    public string ToString(int fieldCount) => (uint)fieldCount <= _parts.Length ? string.Join('.', _parts[..fieldCount])
        : throw new ArgumentException($"Argument must be between 0 and {(fieldCount is < 0 or > 4 ? 4 : _parts.Length)}.", nameof(fieldCount));

    public static bool operator ==(Version v1, Version v2) => Compare(v1, v2) == 0;
    public static bool operator !=(Version v1, Version v2) => Compare(v1, v2) != 0;
    public static bool operator <(Version v1, Version v2) => Compare(v1, v2) < 0;
    public static bool operator <=(Version v1, Version v2) => Compare(v1, v2) <= 0;
    public static bool operator >(Version v1, Version v2) => Compare(v1, v2) > 0;
    public static bool operator >=(Version v1, Version v2) => Compare(v1, v2) >= 0;
}
