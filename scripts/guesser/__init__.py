"""What building and measuring the guesser need, and the app does not."""
