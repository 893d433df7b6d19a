"""One file for each thing the sandbox can do."""
