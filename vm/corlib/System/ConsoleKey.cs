// Keys, as Console.ReadKey gives them.
using Hoist;

namespace System;

[DefinedIn("System.Console")]
public enum ConsoleKey
{
    None = 0, Backspace = 8, Tab = 9, Enter = 13, Escape = 27, Spacebar = 32, PageUp, PageDown, End, Home,
    LeftArrow, UpArrow, RightArrow, DownArrow, Insert = 45, Delete,
    D0 = 48, D1, D2, D3, D4, D5, D6, D7, D8, D9,
    A = 65, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
}

[DefinedIn("System.Console")]
public readonly struct ConsoleKeyInfo
{
    public ConsoleKeyInfo(char keyChar, ConsoleKey key, bool shift, bool alt, bool control)
    {
        KeyChar = keyChar;
        Key = key;
    }

    public char KeyChar { get; }
    public ConsoleKey Key { get; }
}
