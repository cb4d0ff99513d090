class A { }
using System;
