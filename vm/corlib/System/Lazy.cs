// A value that is made when it is first asked for.
using System.Threading;
using Hoist;

namespace System.Threading
{
    public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }
}

namespace System
{
    public class Lazy<T>
    {
        // Null once there is a value, so that what the factory captured is freed.
        private Pending _pending;
        private Func<T> _factory;
        private T _value;

        public Lazy() : this(LazyThreadSafetyMode.ExecutionAndPublication) { }

        public Lazy(T value) => _value = value;

        public Lazy(bool isThreadSafe) : this(ModeOf(isThreadSafe)) { }

        public Lazy(LazyThreadSafetyMode mode)
        {
            if ((uint)mode > (uint)LazyThreadSafetyMode.ExecutionAndPublication)
                Throw.OutOfRange(nameof(mode), "The mode argument specifies an invalid value.");
            _pending = new Pending { Mode = mode };
        }

        public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication) { }

        public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory, ModeOf(isThreadSafe)) { }

        public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode) : this(mode)
        {
            Throw.IfNull(valueFactory, nameof(valueFactory));
            _factory = valueFactory;
        }

        public bool IsValueCreated => _pending == null;

        public T Value => _pending == null ? _value : Create(_pending);

        public override string ToString() => IsValueCreated ? _value.ToString() : "Value is not created.";

        private static LazyThreadSafetyMode ModeOf(bool isThreadSafe) =>
            isThreadSafe ? LazyThreadSafetyMode.ExecutionAndPublication : LazyThreadSafetyMode.None;

        private T Create(Pending pending)
        {
            if (pending.Mode != LazyThreadSafetyMode.ExecutionAndPublication)
                return Run(pending);
            lock (pending)
                return _pending == null ? _value : Run(pending);
        }

        private T Run(Pending pending)
        {
            if (_factory == null)
                return Publish(Activator.CreateInstance<T>());
            if (pending.Mode == LazyThreadSafetyMode.PublicationOnly)
                return Publish(_factory());
            if (pending.Failure != null)
                throw pending.Failure;
            if (pending.IsRunning)
                Throw.InvalidOperation("ValueFactory attempted to access the Value property of this instance.");
            pending.IsRunning = true;
            try
            {
                return Publish(_factory());
            }
            catch (Exception failure)
            {
                pending.Failure = failure;
                throw;
            }
        }

        // The first value to arrive is kept.
        private T Publish(T value)
        {
            if (_pending != null)
                (_value, _pending, _factory) = (value, null, null);
            return _value;
        }

        private sealed class Pending
        {
            internal LazyThreadSafetyMode Mode;
            internal bool IsRunning;
            internal Exception Failure;
        }
    }
}
