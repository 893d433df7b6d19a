"""Tables, LIBSVM text, saved sandboxes and exports. No pygame."""
