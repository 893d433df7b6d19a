"""The command line: its arguments, and a module with `run(arguments) -> int` for each command."""
