"""The parts of scripts/record_speech.py. Only `recorder` and its two models need libraries."""
