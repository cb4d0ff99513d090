class A { static async void Main() { await Task.Yield(); } }
