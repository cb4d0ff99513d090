# One mistake gives one error, and a mistake inside a lambda is found even if its call is wrong.
cd "$SCRATCH" || exit
cat >unknown.cs <<'END'
var bag = new Bag { 1, 2 };
foreach (var item in bag) Console.WriteLine(bag[0] + bag.Count + bag);
IDisposable resource = bag;
static T Twice<T>(T x) where T : IMissing<T> => x + x * T.Two;
class Bag : Missing { }
END
cat >lambda.cs <<'END'
"text".Nothing(x => x.Length + absent);
Lacking(out var result);
Console.WriteLine(result.Value + 1);
END
for name in unknown lambda; do "$HOIST" run $name.cs 2>&1 | sed -n 's/: error \([A-Z0-9]*\):.*/ \1/p'; done
