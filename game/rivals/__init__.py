"""Other learners, to set beside the SVM. Labels are 0, 1, 2 and so on, each with a point."""
