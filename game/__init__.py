"""SVM Arcade: learn support vector machines by playing."""
