return;
class Button { event Action Click { public add { } remove { } } }
