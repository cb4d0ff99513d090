# The limits of listings, and of what the loader and the verifier take from any assembly.
. ./limited.inc

# body NAME COUNT START OPENING MIDDLE CLOSING END
body() {
    {
        echo ".method static void Main() { .entrypoint $3"
        repeat "$2" "$4"; echo "$5"; repeat "$2" "$6"
        echo "$7 ret }"
    } >"$1.il"
}

body blocks 100000 '' '{' '' '}' '' && try blocks.il
body arrays 100000 'ldtoken int32' '[]' '' '' pop && try arrays.il
body stack 70000 '' ldnull '' pop '' && try stack.il
body locals 70000 '.locals (' 'int32 a%,' 'int32 z' '' ')' && try locals.il
body long 50000 'ldc.i4.0' 'L%: ldc.i4.1 add br L@' 'L50000:' '' 'call void System.Console::WriteLine(int32)' && try long.il
body large 0 && sed -i '$d' large.il && yes 'ldc.i8 1 ldc.i8 1 pop pop' | head -n 420000 >>large.il
echo 'ret }' >>large.il && try large.il

body bases 0
{ repeat 300 '.class C% extends C@ { }'; echo '.class C300 { }'; } >>bases.il
body doubling 0
{ repeat 60 '.class S% extends System.ValueType { .field valuetype S@ a .field valuetype S@ b }'; echo '.class S60 extends System.ValueType { }'; } >>doubling.il
for name in bases doubling; do
    "$HOIST" asm --no-verify $name.il -o $name.dll && try $name.dll
done

for name in huge.cs huge.il huge.dll; do
    dd of=$name bs=1048576 seek=513 count=0 2>/dev/null
    try $name
done
