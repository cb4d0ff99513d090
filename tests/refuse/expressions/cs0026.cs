class C { static void Main() { this.ToString(); } }
