return;
class Box { int Size() { return 1; } => 1; }
