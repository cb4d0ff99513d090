// Throws an exception again without losing where it was first thrown.
using System;
using Hoist;

namespace Hoist
{
    internal sealed class EarlierTrace(object frames, EarlierTrace previous)
    {
        internal readonly object Frames = frames;
        internal readonly EarlierTrace Previous = previous;
    }
}

namespace System.Runtime.ExceptionServices
{
    public sealed class ExceptionDispatchInfo
    {
        private readonly EarlierTrace _trace;

        private ExceptionDispatchInfo(Exception source)
        {
            SourceException = source;
            _trace = source._trace == null ? source._earlierTrace : new EarlierTrace(source._trace, source._earlierTrace);
        }

        public Exception SourceException { get; }

        public static ExceptionDispatchInfo Capture(Exception source)
        {
            Hoist.Throw.IfNull(source, nameof(source));
            return new ExceptionDispatchInfo(source);
        }

        public static void Throw(Exception source) => Capture(source).Throw();

        public void Throw()
        {
            SourceException._earlierTrace = _trace;
            throw SourceException;
        }
    }
}
