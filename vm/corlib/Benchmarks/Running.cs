// Lets a benchmark project's Main compile. `hoist bench` finds the benchmarks by their attributes, and does not run it.
using System;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Reports;
using Hoist;

namespace BenchmarkDotNet.Configs
{
    [DefinedIn("BenchmarkDotNet")]
    public interface IConfig { }
}

namespace BenchmarkDotNet.Reports
{
    [DefinedIn("BenchmarkDotNet")]
    public class Summary
    {
        Summary() { }
    }
}

namespace BenchmarkDotNet.Running
{
    [DefinedIn("BenchmarkDotNet")]
    public static class BenchmarkRunner
    {
        public static Summary Run<T>(IConfig config = null, string[] args = null) => Run(typeof(T), config, args);

        public static Summary Run(Type type, IConfig config = null, string[] args = null) =>
            throw new NotSupportedException("To measure " + type.Name +
                ", give this program to `hoist bench` in place of `hoist run`.");
    }
}

namespace Hoist
{
    internal static class Benchmarks
    {
        // Repeating this shows what the loop and the call cost by themselves.
        internal static void Idle() { }
    }
}
