var x = "a".;
