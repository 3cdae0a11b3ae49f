"""Checks a WAV file that a browser recorded, and writes it again with nothing but its sound."""

import io
import struct
import wave

SAMPLE_RATE = 16_000  # static/js/wav.js records at the same
SAMPLE_BYTES = 2
BYTES_PER_SECOND = SAMPLE_RATE * SAMPLE_BYTES
_QUIETEST_PEAK = 300  # of 32,767


def samples_in(data: bytes) -> bytes:
    """Return a file's samples. Raises ValueError unless it is a whole, mono, 16-bit WAV."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            channels, width, rate, count, *_ = file.getparams()
            samples: bytes = file.readframes(min(count, len(data)))
    except (wave.Error, EOFError, RuntimeError, struct.error) as error:
        raise ValueError("not a WAV file") from error
    if (channels, width, rate) != (1, SAMPLE_BYTES, SAMPLE_RATE):
        raise ValueError("not mono, 16-bit and 16 kHz")
    if len(samples) != count * SAMPLE_BYTES:
        raise ValueError("cut short")
    return samples


def is_silent(samples: bytes) -> bool:
    return all(abs(each) < _QUIETEST_PEAK for each in memoryview(samples).cast("h"))


def as_wav(samples: bytes) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(SAMPLE_BYTES)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(samples)
    return content.getvalue()
