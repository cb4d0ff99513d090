return;
class Box { int Size { get { var field = 1; return field; } } }
