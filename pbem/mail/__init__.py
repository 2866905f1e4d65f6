"""IMAP, SMTP and MIME, in and out. Knows nothing of games."""
