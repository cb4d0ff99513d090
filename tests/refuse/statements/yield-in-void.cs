class A { static void Main() { yield return 1; } }
