"""Installing Wordpods, starting it with a double click, and running it for a school."""
