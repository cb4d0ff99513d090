var a = new int[];
