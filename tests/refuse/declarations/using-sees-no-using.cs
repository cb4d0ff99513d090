using System.Text;
using B = StringBuilder;
class A { }
