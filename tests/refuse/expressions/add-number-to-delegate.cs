Action act = () => { };
act += 1;
