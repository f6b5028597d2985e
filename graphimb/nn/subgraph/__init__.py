"""The edges and features in a receptive field, which is all that a layer needs to compute some nodes."""
