"""The load benchmark. It is internal, and is not in the wheel. docs/measurements.md tells how."""
