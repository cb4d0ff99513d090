Unwrap<int>(1);
static T Unwrap<T>(T? value) where T : struct => value;
