# What a blog, a word processor or an old editor did to the text is named in the first error.
cd "$SCRATCH" || exit
printf 'Console.WriteLine(\342\200\234hello\342\200\235);\n' >quotes.cs
printf 'Console.WriteLine(\342\200\230h\342\200\231);\n' >apostrophes.cs
printf 'Console.WriteLine(3 \342\200\223 1);\n' >dash.cs
printf 'Console.WriteLine("caf\351");\n' >code-page.cs
printf '// caf\351\nConsole.WriteLine("a comment may be in any code page");\n' >comment.cs
echo 'Console.WriteLine(1);' | iconv -f UTF-8 -t UTF-16LE >unmarked.cs
printf '.method static void Main() { ldstr \342\200\234hello\342\200\235 pop ret }\n' >quotes.il
printf '.method static void Main() { ldstr "caf\351" pop ret }\n' >code-page.il
echo '.method static void Main() { ret }' | iconv -f UTF-8 -t UTF-16LE >unmarked.il
for file in quotes.cs apostrophes.cs dash.cs code-page.cs comment.cs unmarked.cs quotes.il code-page.il unmarked.il; do
    "$HOIST" run $file 2>&1 | head -n 1
done
