var s = "C:\dir";
