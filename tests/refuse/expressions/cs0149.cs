Action a = new Action(1);
