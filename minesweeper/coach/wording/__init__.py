"""Every sentence that the coach says. The rest of the solver deals only in data."""
