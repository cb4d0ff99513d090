try { } catch (Exception) { } catch (ArgumentException) { }
