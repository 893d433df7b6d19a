"""The kernel trick: the points lifted to their height f, where a flat plane parts them."""
