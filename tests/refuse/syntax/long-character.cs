var c = 'ab';
