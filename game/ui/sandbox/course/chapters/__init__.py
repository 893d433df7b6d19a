"""The words and the boards of each chapter. Any of them may be the first one taken."""
