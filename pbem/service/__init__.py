"""The running judge: jobs that collect mail, handle it, meet deadlines and send."""
