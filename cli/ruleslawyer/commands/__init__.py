"""One module to a command. Each imports what it works with inside its function, to keep start-up short."""
