// The attributes of BenchmarkDotNet that `hoist bench` reads, and some that it can do without.
using System;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Order;
using Hoist;

namespace BenchmarkDotNet.Attributes;

[DefinedIn("BenchmarkDotNet.Annotations"), AttributeUsage(AttributeTargets.Method)]
public class BenchmarkAttribute : Attribute
{
    // BenchmarkDotNet's compiler-supplied arguments, which assemblies built against it pass.
    public BenchmarkAttribute(int sourceCodeLineNumber = 0, string sourceCodeFile = "") { }

    public bool Baseline { get; set; }
    public string Description { get; set; }
    public int OperationsPerInvoke { get; set; }
}

[DefinedIn("BenchmarkDotNet.Annotations"), AttributeUsage(AttributeTargets.Method | AttributeTargets.Class)]
public class BenchmarkCategoryAttribute : Attribute
{
    public BenchmarkCategoryAttribute(params string[] categories) { }
}

[DefinedIn("BenchmarkDotNet.Annotations"), AttributeUsage(AttributeTargets.Field | AttributeTargets.Property)]
public class ParamsAttribute : Attribute
{
    public ParamsAttribute(params object[] values) { }
}

[DefinedIn("BenchmarkDotNet.Annotations"), AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public class ArgumentsAttribute : Attribute
{
    public ArgumentsAttribute(params object[] values) { }
}

[DefinedIn("BenchmarkDotNet.Annotations")]
public abstract class TargetedAttribute : Attribute
{
    public string Target { get; set; }
    public string[] Targets { get; set; }
}

[DefinedIn("BenchmarkDotNet.Annotations"), AttributeUsage(AttributeTargets.Method)]
public class GlobalSetupAttribute : TargetedAttribute { }

[DefinedIn("BenchmarkDotNet.Annotations"), AttributeUsage(AttributeTargets.Method)]
public class GlobalCleanupAttribute : TargetedAttribute { }

// hoist always measures memory, and takes its job from the command line.

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class MemoryDiagnoserAttribute : Attribute
{
    public MemoryDiagnoserAttribute(bool displayGenColumns = true) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public class ShortRunJobAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public class SimpleJobAttribute : Attribute
{
    public SimpleJobAttribute(int launchCount = -1, int warmupCount = -1, int iterationCount = -1, int invocationCount = -1,
        string id = null, bool baseline = false) { }

    public SimpleJobAttribute(RuntimeMoniker runtimeMoniker, int launchCount = -1, int warmupCount = -1, int iterationCount = -1,
        int invocationCount = -1, string id = null, bool baseline = false) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class RankColumnAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class HideColumnsAttribute : Attribute
{
    public HideColumnsAttribute(params string[] names) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class WarmupCountAttribute : Attribute
{
    public WarmupCountAttribute(int warmupCount) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class IterationCountAttribute : Attribute
{
    public IterationCountAttribute(int targetIterationCount) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class OrdererAttribute : Attribute
{
    public OrdererAttribute(SummaryOrderPolicy summaryOrderPolicy = SummaryOrderPolicy.Default) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class GroupBenchmarksByAttribute : Attribute
{
    public GroupBenchmarksByAttribute(params BenchmarkLogicalGroupRule[] rules) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class DisassemblyDiagnoserAttribute : Attribute
{
    public DisassemblyDiagnoserAttribute(int maxDepth = 1, bool printSource = false) { }
}

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class CategoriesColumnAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class MinColumnAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class MaxColumnAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class MeanColumnAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class MedianColumnAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class MarkdownExporterAttribute : Attribute { }

[DefinedIn("BenchmarkDotNet"), AttributeUsage(AttributeTargets.Class)]
public class HtmlExporterAttribute : Attribute { }
