"""Games as files: requests to read, exports to write, and checking either."""
