class Counter
{
    int step = 1;

    Func<int> From(int start)
    {
        // The user's comments stay.
        for (int i = 0; i < 3; i++)
        {
            int offset = i;
            if (offset == step) return () => start + offset + step;
        }
        return () => 0;
    }
}
