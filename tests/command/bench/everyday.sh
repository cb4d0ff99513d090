"$HOIST" bench everyday.cs --job dry --json |
    sed -n 's/.*"FullName": "\(.*\)",/\1/p; s/.*"BytesAllocatedPerOperation": \([0-9]*\).*/    \1 bytes/p'
