struct S { S P { get; set; } }
