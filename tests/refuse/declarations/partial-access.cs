public partial class A { }
internal partial class A { }
