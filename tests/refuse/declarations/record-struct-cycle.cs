record struct S(S Next);
