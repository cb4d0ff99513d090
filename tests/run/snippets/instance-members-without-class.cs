void Main()
{
    Console.WriteLine(Twice(count));
}
int count = 2;
int Twice(int n) => n * 2;
public string Name { get; set; }
class Helper { }
