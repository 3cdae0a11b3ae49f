"""Teachers' spelling lists, their rulings on words, and word sorts."""
