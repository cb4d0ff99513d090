// Lets a benchmark project's Main compile. `hoist bench` finds the benchmarks by their attributes, and does not run it.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Reports;
using Hoist;

namespace BenchmarkDotNet.Configs
{
    [DefinedIn("BenchmarkDotNet")]
    public interface IConfig { }

    [DefinedIn("BenchmarkDotNet")]
    public enum BenchmarkLogicalGroupRule { ByMethod, ByJob, ByParams, ByCategory }
}

// Only the names matter: the numbers differ from one release of BenchmarkDotNet to the next.
namespace BenchmarkDotNet.Jobs
{
    [DefinedIn("BenchmarkDotNet.Annotations")]
    public enum RuntimeMoniker
    {
        HostProcess, Mono, Net461, Net462, Net47, Net471, Net472, Net48, Net481, NetCoreApp31, Net50, Net60, Net70, Net80, Net90, Net10_0
    }
}

namespace BenchmarkDotNet.Order
{
    [DefinedIn("BenchmarkDotNet")]
    public enum SummaryOrderPolicy { Default, FastestToSlowest, SlowestToFastest, Method, Declared }
}

namespace BenchmarkDotNet.Engines
{
    // Keeps a value from being optimized away, and boxes nothing.
    [DefinedIn("BenchmarkDotNet")]
    public class Consumer
    {
        [MethodImpl(MethodImplOptions.NoInlining)]
        public void Consume<T>(in T value) { }
    }

    [DefinedIn("BenchmarkDotNet")]
    public static class ConsumerExtensions
    {
        public static void Consume<T>(this IEnumerable<T> enumerable, Consumer consumer)
        {
            foreach (T item in enumerable) consumer.Consume(item);
        }
    }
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

    [DefinedIn("BenchmarkDotNet")]
    public class BenchmarkSwitcher
    {
        BenchmarkSwitcher() { }

        public static BenchmarkSwitcher FromAssembly(Assembly assembly) => new();

        public static BenchmarkSwitcher FromTypes(Type[] types) => new();

        public IEnumerable<Summary> Run(string[] args = null, IConfig config = null) =>
            throw new NotSupportedException("To measure its benchmarks, give this program to `hoist bench` in place of `hoist run`.");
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
