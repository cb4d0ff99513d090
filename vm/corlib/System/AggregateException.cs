// Several exceptions as one.
using System.Collections.Generic;
using System.Collections.ObjectModel;
using Hoist;

namespace System;

public class AggregateException : Exception
{
    private const string DefaultMessage = "One or more errors occurred.";

    public AggregateException() : this(DefaultMessage) { }
    public AggregateException(string message) : this(message, new Exception[0]) { }
    public AggregateException(string message, Exception innerException)
        : this(message, new[] { Check.NotNull(innerException, nameof(innerException)) }) { }
    public AggregateException(IEnumerable<Exception> innerExceptions) : this(DefaultMessage, innerExceptions) { }
    public AggregateException(params Exception[] innerExceptions) : this(DefaultMessage, innerExceptions) { }
    public AggregateException(string message, params Exception[] innerExceptions)
        : this(message, (IEnumerable<Exception>)innerExceptions) { }

    public AggregateException(string message, IEnumerable<Exception> innerExceptions)
        : this(new List<Exception>(Check.NotNull(innerExceptions, nameof(innerExceptions))), message) { }

    private AggregateException(List<Exception> inner, string message) : base(message ?? DefaultMessage, inner.Count > 0 ? inner[0] : null)
    {
        if (inner.Contains(null)) throw new ArgumentException("An element of innerExceptions was null.");
        InnerExceptions = inner.AsReadOnly();
    }

    public ReadOnlyCollection<Exception> InnerExceptions { get; }

    public override string Message
    {
        get
        {
            var text = new Text.StringBuilder(base.Message);
            foreach (Exception inner in InnerExceptions) text.Append(" (").Append(inner.Message).Append(')');
            return text.ToString();
        }
    }

    public override Exception GetBaseException()
    {
        Exception root = this;
        while (root is AggregateException aggregate && aggregate.InnerExceptions.Count == 1) root = root.InnerException;
        return root;
    }

    public AggregateException Flatten()
    {
        var leaves = new List<Exception>();
        var pending = new List<AggregateException> { this };
        for (int i = 0; i < pending.Count; i++)
        {
            foreach (Exception inner in pending[i].InnerExceptions)
            {
                if (inner is AggregateException nested) pending.Add(nested);
                else leaves.Add(inner);
            }
        }
        return new AggregateException(leaves, base.Message);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        Check.NotNull(predicate, nameof(predicate));
        List<Exception> unhandled = new List<Exception>(InnerExceptions).FindAll(inner => !predicate(inner));
        if (unhandled.Count > 0) throw new AggregateException(unhandled, Message);
    }

    public override string ToString()
    {
        var text = new Text.StringBuilder(base.ToString());
        for (int i = 1; i < InnerExceptions.Count; i++) text.Append("\n ---> (Inner Exception #" + i + ") " + InnerExceptions[i] + "<---\n");
        return text.ToString();
    }
}
