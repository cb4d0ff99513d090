// Requests pass through a chain of handlers, each given the rest of the chain as a new closure.
using System;
using System.Collections.Generic;

class Request
{
    public int Path, User, Status, Cost;
}

class Program
{
    static Action<Request> Build(List<Action<Request, Action>> steps, Action<Request> last)
    {
        Action<Request> next = last;
        for (int i = steps.Count - 1; i >= 0; i--)
        {
            Action<Request, Action> step = steps[i];
            Action<Request> rest = next;
            next = request => step(request, () => rest(request));
        }
        return next;
    }

    static void Main()
    {
        int denied = 0, logged = 0;
        var steps = new List<Action<Request, Action>>();
        steps.Add((request, next) => { logged++; next(); request.Cost += 1; });
        steps.Add((request, next) => { if (request.User % 17 == 0) { denied++; request.Status = 403; } else next(); });
        steps.Add((request, next) => { try { next(); } finally { request.Cost += 2; } });
        for (int weight = 1; weight <= 3; weight++)
        {
            int own = weight;
            steps.Add((request, next) => { request.Cost += own * request.Path; next(); });
        }
        Action<Request> application = Build(steps, request => request.Status = 200);
        long total = 0;
        for (int i = 0; i < 6000000; i++)
        {
            var request = new Request { Path = i & 15, User = i };
            application(request);
            total += request.Status + request.Cost;
        }
        Console.WriteLine(total + denied + logged);
    }
}
