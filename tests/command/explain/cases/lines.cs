// A hazard is on the line where its closure starts, wherever the body or the statement does.
class Lines
{
    static event Action Raised;
    int count;

    static void Keep(string name, Action first, Action second) => Raised += first + second;

    void Count() => count++;

    void Spread()
    {
        Keep("a",
            () => // hazard: keeps-this
            {
                count++; // hazard: not keeps-this
            },
            Count); // hazard: keeps-this
        Raised +=
            async delegate // hazard: keeps-this
            {
                await Task.Yield();
                count++;
            };
    }
}
