IMaker.Make();
interface IMaker { static abstract void Make(); }
