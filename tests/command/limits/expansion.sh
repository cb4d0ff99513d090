# Generic code that makes new instances without end is stopped, whether it goes deep or wide.
. ./limited.inc
echo 'Grow<int>(); void Grow<T>() => Grow<List<T>>();' >deep.cs
try deep.cs
{
    echo 'Grow<int>(100); void Grow<T>(int depth) { if (depth == 0) return;'
    repeat 40 'Grow<C%<T>>(depth - 1);'
    echo '}'
    repeat 40 'class C%<T> { }'
} >wide.cs
try wide.cs
