"""All that `war serve` needs, beside Django."""
