"""Every sentence that is put together in Python."""
