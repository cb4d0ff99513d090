class Holder { ~Holder(int x) { } }
