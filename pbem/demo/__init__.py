"""The embedded mail servers, and the game that is played through them."""
