return;
static class Numbers { extension(int n) { public int Plus(int n) => n; } }
