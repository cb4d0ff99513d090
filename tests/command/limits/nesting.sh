# C# that nests, or grows, past a limit is refused with an error that names the limit.
. ./limited.inc

# nest NAME COUNT START OPENING MIDDLE CLOSING END
nest() {
    { echo "$3"; repeat "$2" "$4"; echo "$5"; repeat "$2" "$6"; echo "$7"; } >"$1.cs"
    try "$1.cs"
}

nest parentheses 100000 'int a =' '(' 1 ')' ';'
nest blocks 100000 '' '{' '' '}' ''
nest lambdas 100000 'var f =' '() =>' 1 '' ';'
nest classes 100000 '' 'class C% {' '' '}' ''
nest conditionals 10000 'int a = 0, b =' 'a == % ? @ :' 0 '' ';'
nest coalescing 10000 'string a = null, b =' 'a ??' a '' ';'
nest calls 10000 'string a = ""' '.Trim()' '' '' ';'
nest fewer-calls 400 'Console.WriteLine("works"' '.Trim()' '' '' ');'
nest type-arguments 300 '' 'List<' int '>' 'a;'
nest fewer-type-arguments 240 'Console.WriteLine(new' 'List<' int '>' '().Count);'
nest tuple 10000 'var a = (' '%,' 0 '' ');'
nest bases 10000 'return;' 'class C% : C@ { }' 'class C10000 { }' '' ''
nest structs 10000 'return;' 'struct S% { S@ inner; }' 'struct S10000 { }' '' ''
nest locals 66000 '' 'int a% = args.Length;' '' 'a%++;' ''
nest doubling-tuples 60 'var a0 = 1;' 'var a@ = (a%, a%);' '' '' ''
nest doubling-objects 60 'var a0 = 1;' 'var a@ = new { X = a%, Y = a% };' '' '' ''
nest doubling-constants 60 'const string a0 = "x";' 'const string a@ = a% + a%;' '' '' ''
nest overloads 30 'C.' 'F(x% => C.' 'F((int y) => 1)' ')' '; class C {
    public static int F(Func<int, int> f) => 1;
    public static int F(Func<string, int> f) => 1; }'
