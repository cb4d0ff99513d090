var c = '';
