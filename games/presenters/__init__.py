"""What pages show and say, built from public facts only."""
