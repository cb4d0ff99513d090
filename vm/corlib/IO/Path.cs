// Paths as text, in the Unix form. Nothing here touches a file.
using Hoist;

namespace System.IO;

public static class Path
{
    public static readonly char DirectorySeparatorChar = '/';

    public static bool IsPathRooted(string path) => path != null && path.StartsWith('/');
    public static string GetFileName(string path) => path?[(path.LastIndexOf('/') + 1)..];
    public static bool HasExtension(string path) => !string.IsNullOrEmpty(GetExtension(path));

    // Where the last dot of the file name is; the end, if it has none.
    private static int StemLength(string path) =>
        path.LastIndexOf('.') > path.LastIndexOf('/') ? path.LastIndexOf('.') : path.Length;

    public static string GetExtension(string path) => path == null ? null : path.EndsWith('.') ? "" : path[StemLength(path)..];
    public static string GetFileNameWithoutExtension(string path) => GetFileName(path?[..StemLength(path)]);

    public static string ChangeExtension(string path, string extension) => string.IsNullOrEmpty(path)
        ? path
        : path[..StemLength(path)] + (extension == null || extension.StartsWith('.') ? "" : ".") + extension;

    public static string GetDirectoryName(string path)
    {
        if (string.IsNullOrEmpty(path) || path == "/")
            return null;
        string[] names = path[..(path.LastIndexOf('/') + 1)].Split('/', StringSplitOptions.RemoveEmptyEntries);
        return (IsPathRooted(path) ? "/" : "") + string.Join('/', names);
    }

    public static string Combine(string path1, string path2)
    {
        Throw.IfNull(path1, nameof(path1));
        Throw.IfNull(path2, nameof(path2));
        if (IsPathRooted(path2))
            return path2;
        return path1 == "" || path2 == "" || path1.EndsWith('/') ? path1 + path2 : path1 + "/" + path2;
    }

    public static string Combine(string path1, string path2, string path3) => Combine(Combine(path1, path2), path3);
    public static string Combine(string path1, string path2, string path3, string path4) =>
        Combine(Combine(path1, path2, path3), path4);
    public static string Combine(params string[] paths) => Combine(string.Listed(paths, nameof(paths)));

    public static string Combine(params ReadOnlySpan<string> paths)
    {
        string combined = "";
        foreach (string path in paths)
            combined = Combine(combined, path);
        return combined;
    }
}
