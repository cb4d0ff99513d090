return;
class Box { void Show(int a, const int b) { } }
