"""The live field and its instruments, shared by the sandbox and the arcade."""
