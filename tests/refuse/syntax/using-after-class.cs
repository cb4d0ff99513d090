class A { static void Main() {} }
using System;
