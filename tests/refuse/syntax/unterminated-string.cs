Console.WriteLine("abc);
int y;
