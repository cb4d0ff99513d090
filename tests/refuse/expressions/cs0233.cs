var n = sizeof(DateTime);
