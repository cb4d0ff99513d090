# Long chains are ordinary programs.
. ./limited.inc

# chain NAME START LINK END: ten thousand links, where `a` is 9999.
chain() {
    { echo "int a = args.Length + 9999; $2"; repeat 10000 "$3"; echo "$4"; } >"$1.cs"
    try "$1.cs"
}

chain sum 'Console.WriteLine(0' '+ a' ');'
chain concatenation 'string s = $"{a}"; Console.WriteLine((""' '+ s' ').Length);'
chain constants 'Console.WriteLine((""' '+ "text"' ').Length);'
chain and 'Console.WriteLine(true' '&& a != %' ');'
chain or-pattern 'Console.WriteLine(a is -1' 'or %' ');'
chain else-if 'if (a < 0) { }' 'else if (a == %) Console.WriteLine(@);' ''
chain cases 'switch (a) {' 'case %: Console.WriteLine(@); break;' '}'
chain arms 'Console.WriteLine($"{a}" switch {' '"%" => @,' '_ => 0 });'
{ echo 'int a = 0; void F3000() => a++;'; repeat 3000 'void F%() => F@();'; echo 'F2997(); Console.WriteLine(a);'; } >calls.cs
try calls.cs
