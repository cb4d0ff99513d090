Action act = async async () => { };
