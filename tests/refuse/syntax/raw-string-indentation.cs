var s = """
a
  """;
