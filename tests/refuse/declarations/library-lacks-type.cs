Console.WriteLine(File.ReadAllText("notes.txt"));
