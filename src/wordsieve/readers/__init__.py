"""Internal: reading clues from typed text, share text and screenshots."""
