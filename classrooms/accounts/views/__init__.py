"""Pages for signing in, accounts, invitations and the school."""
