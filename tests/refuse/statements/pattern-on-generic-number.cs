IsZero(1);
static bool IsZero<T>(T x) where T : System.Numerics.INumberBase<T> => x is 0;
