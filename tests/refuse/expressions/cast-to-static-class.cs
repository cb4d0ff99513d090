object value = null;
Console.Write((Math)value);
