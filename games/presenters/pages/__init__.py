"""What the pages round the table show."""
