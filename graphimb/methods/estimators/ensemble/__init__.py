"""The ensemble behind `auto`: which members it tries, how it weighs them, and how it is stored."""
