# What a closure uses is found through a ring of local functions, with few variables and with many.
cd "$SCRATCH"
for step in 100 1; do
    awk -v step=$step 'BEGIN {
        for (i = 0; i < 200; i++) {
            own = i % step ? "1" : "v" i
            if (own != "1") print "int " own " = 1;"
            print "int F" i "() => " own " + F" (i + 1) % 200 "();"
        }
        print "Func<int> kept = F7;" }' >ring.cs
    "$HOIST" explain ring.cs --json | sed -n 's/.*"uses": \[\([^]]*\)\].*/\1/p' | awk '{ print NF " used" }'
done
