"""Mp3 to text, with Whisper. It is never told what a clip should say."""

from io import BytesIO
from math import ceil
from pathlib import Path

import ctranslate2
import numpy as np
import soundfile
import soxr
from tokenizers import Tokenizer
from transformers.audio_utils import mel_filter_bank

CONVERTED = Path.home() / ".cache" / "wordpods-speech"
RATE = 16_000
WINDOW, HOP = 400, 160
MEL_FILTERS = mel_filter_bank(WINDOW // 2 + 1, 80, 0, RATE / 2, RATE, "slaney", "slaney")
TASK = ["<|startoftranscript|>", "<|notimestamps|>"]
# Whisper pads a clip to 30 seconds. A few seconds of silence cost a seventh of that.
LEAD_SECONDS, SILENCE_SECONDS = 0.2, 2.5
TOKENS_PER_SECOND = 6  # ample for slow speech, and it cuts short a transcript that loops
SPARE_TOKENS = 5


class Recognizer:
    def __init__(self, name: str) -> None:
        folder = CONVERTED / name
        if not (folder / "model.bin").exists():
            converter = ctranslate2.converters.TransformersConverter(name)
            converter.convert(str(folder), quantization="int8", force=True)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_pretrained(name)

    def hear(self, clips: list[bytes]) -> list[str]:
        """Transcribe each clip by itself. A batch is only quicker: no clip hears another."""
        if not clips:
            return []
        sounds = [_samples(clip) for clip in clips]
        longest = max(map(len, sounds)) / RATE
        features = [_log_mel(sound, ceil(longest + SILENCE_SECONDS)) for sound in sounds]
        results = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features, np.float32)),
            [TASK] * len(clips),
            beam_size=1,
            # CTranslate2 generates half of this.
            max_length=2 * (ceil(TOKENS_PER_SECOND * longest) + SPARE_TOKENS),
        )
        return [self._tokenizer.decode(each.sequences_ids[0]).strip() for each in results]


def _samples(clip: bytes) -> np.ndarray:
    samples, rate = soundfile.read(BytesIO(clip), dtype="float32")
    return np.pad(soxr.resample(samples, rate, RATE), (int(LEAD_SECONDS * RATE), 0))


def _log_mel(samples: np.ndarray, seconds: int) -> np.ndarray:
    """Whisper's input features."""
    padded = np.pad(samples, (WINDOW // 2, seconds * RATE - len(samples) + WINDOW // 2))
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(power @ MEL_FILTERS, 1e-10))
    return ((np.maximum(levels, levels.max() - 8) + 4) / 4).T
