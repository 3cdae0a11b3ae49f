"""Today: each child's three steps for a day, their words, and the teacher's grid of them."""
