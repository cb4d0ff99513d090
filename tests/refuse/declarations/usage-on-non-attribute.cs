[AttributeUsage(AttributeTargets.All)] class A { }
