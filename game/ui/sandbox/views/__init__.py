"""One file for each way of looking at the sandbox."""
