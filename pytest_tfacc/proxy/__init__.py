"""The proxy that a provider's HTTP traffic passes through, with its CA, upstreams and local endpoints."""
