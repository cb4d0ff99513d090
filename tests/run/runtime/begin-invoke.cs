// A delegate has BeginInvoke and EndInvoke, and they only throw.
using System;

Step step = (ref int n) => n++;
int count = 0;
try { step.BeginInvoke(ref count, null, null); }
catch (PlatformNotSupportedException e) { Console.WriteLine(e.Message); }
try { step.EndInvoke(ref count, null); }
catch (PlatformNotSupportedException e) { Console.WriteLine(e.Message); }
step(ref count);
Console.WriteLine(count);

delegate int Step(ref int n);
