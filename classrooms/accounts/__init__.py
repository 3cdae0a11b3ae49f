"""Teachers' accounts, invitations and sign-in, and the cookies that identify tablets."""
