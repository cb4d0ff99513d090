{ using const IDisposable nothing = null; }
