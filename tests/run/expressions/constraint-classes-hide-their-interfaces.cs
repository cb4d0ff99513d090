Console.WriteLine(NameOf(new Dog()));

static string NameOf<T>(T animal) where T : Dog => animal.Name();

interface INamed { string Name(); }
class Dog : INamed { string INamed.Name() => "explicit"; }
static class Dogs { public static string Name(this Dog dog) => "extension"; }
