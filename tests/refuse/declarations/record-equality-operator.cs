record R { public static bool operator ==(R a, R b) => true; }
