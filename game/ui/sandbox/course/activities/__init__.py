"""What a learner can be asked to do on the field."""
