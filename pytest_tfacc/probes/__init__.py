"""The probes: experiments on a second copy of the provider, which gets only recorded responses."""
