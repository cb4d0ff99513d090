partial class A { public partial int P { get; } }
