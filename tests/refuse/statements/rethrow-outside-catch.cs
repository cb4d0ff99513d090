try { }
catch { Action again = () => { throw; }; }
