Task task = Task.Run(() => { int x = "a"; });
