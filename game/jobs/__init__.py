"""Work that can be paused, the thread that runs it, and channels to ask it through."""
