"""What several chapters say, since each must stand by itself."""

from game.language import N_

WHAT_IS_AN_SVM = N_(
    "An SVM, or support vector machine, is a program that learns from example points which colour "
    "belongs where."
)
LEARN = N_("Press L to let the SVM learn.")
CHECK = N_("Check yourself")
