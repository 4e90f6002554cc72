"""The plan and apply contract: what is proposed to a provider, and what it may return."""
