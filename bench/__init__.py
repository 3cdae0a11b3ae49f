"""The load benchmark. It is internal, and is not in the wheel. docs/performance.md tells how."""
