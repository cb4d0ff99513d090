partial public class Part { }
