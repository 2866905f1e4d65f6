"""Makes the shapes and the font that the judge draws with. The judge imports nothing from here."""
