"""Games, seats, codes, deadlines and press. It knows a game only as a Ruleset."""
