int x = 0; ref long r = ref x;
