"""What all games share: their interface, narration and simulation. No Django, and no clock."""
