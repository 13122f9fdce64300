"""Internal: reading clues from share text and screenshots."""
