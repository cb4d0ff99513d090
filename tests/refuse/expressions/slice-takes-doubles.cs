var part = new Strip()[1..2];
class Strip { public int Length => 3; public int this[int i] => i; public int Slice(int start, double length) => 0; }
