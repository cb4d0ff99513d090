# However an editor or a shell saved it, a file gives the same result and the same error, with the
# caret under the same character.
cd "$SCRATCH" || exit
cat >good.cs <<'END'
// Zażółć gęślą jaźń, 你好, 안녕
int 计数 = 1, żółw = 2, 합계 = 3;
if (计数 > 0)
    Console.WriteLine("café " + (计数 + żółw + 합계));
END
cat >good.il <<'END'
// Zażółć gęślą jaźń, 你好, 안녕
.method static void Żółw() {
    .entrypoint .locals init (string 计数, int32 합계)
    ldstr "café 6" stloc 计数 ldloc 计数 ldloc 합계 pop
    call void [System.Console]System.Console::WriteLine(string) ret
}
END
sed 's/ 합계))/ 없음))/' good.cs >bad.cs
sed 's/ldloc 합계/ldloc 없음/' good.il >bad.il

utf8_mark() { printf '\357\273\277' && cat; }
utf16() { printf '\377\376' && crlf | iconv -f UTF-8 -t UTF-16LE; }
utf16_big_endian() { printf '\376\377' && iconv -f UTF-8 -t UTF-16BE; }
crlf() { awk '{ printf "%s\r\n", $0 }'; }
cr() { tr '\n' '\r'; }
no_final_newline() { printf %s "$(cat)"; }
tabs() { sed "s/^    /$(printf '\t')/"; }
non_breaking_spaces() { sed "s/^    /$(printf '\302\240\302\240\302\240\302\240')/"; }

mkdir 'My Files'
for file in good.cs good.il bad.cs bad.il; do
    "$HOIST" run $file 2>&1 | tee clean
    for form in utf8_mark utf16 utf16_big_endian crlf cr no_final_newline; do
        $form <$file >'My Files'/$file
        "$HOIST" run 'My Files'/$file 2>&1 | sed 's/^My Files.//' | cmp -s - clean || echo "$form differs"
        "$HOIST" run - <'My Files'/$file 2>&1 | sed "s/^-/$file/" | cmp -s - clean || echo "$form differs on standard input"
    done
    for form in tabs non_breaking_spaces; do
        name=PROGRAM.$(echo ${file#*.} | tr a-z A-Z)
        $form <$file >"$name"
        "$HOIST" run "$name" 2>&1
    done
done
