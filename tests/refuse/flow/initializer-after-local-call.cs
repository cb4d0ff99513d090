Show();
int x = 1;
void Show() => Console.WriteLine(x);
