struct S(S other) { public S Get() => other; }
