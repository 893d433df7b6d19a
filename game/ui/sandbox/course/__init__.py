"""The course: short chapters in which the learner predicts, tries, and is told what happened."""
