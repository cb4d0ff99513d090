var length = "".get_Length();
