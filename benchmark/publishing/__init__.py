"""The results that ship with graphimb, and the boards made from them."""
