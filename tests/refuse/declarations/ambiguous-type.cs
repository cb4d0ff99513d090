using P; using Q;
class A { T t; }
namespace P { class T { } } namespace Q { class T { } }
