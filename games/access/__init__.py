"""Who a browser is, what it may see, and how much it may do."""
