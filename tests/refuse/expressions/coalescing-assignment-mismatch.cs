int? count = null;
count ??= "none";
