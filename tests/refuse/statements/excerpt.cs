var a = new Widget();
Render(a, theme);
Widget b = null;
