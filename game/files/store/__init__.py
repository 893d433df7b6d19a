"""What the game itself stores: sandboxes, kept drawings and preferences."""
