object gate = new;
