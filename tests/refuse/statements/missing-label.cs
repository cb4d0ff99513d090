goto end;
