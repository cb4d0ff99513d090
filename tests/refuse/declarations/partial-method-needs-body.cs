partial class A { public partial int M(); }
