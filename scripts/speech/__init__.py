"""The parts of scripts/record_speech.py. Only `voice` and `recognizer` need its libraries."""
