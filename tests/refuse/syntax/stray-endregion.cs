int x;
#endregion
