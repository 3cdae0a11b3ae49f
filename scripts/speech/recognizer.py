"""Mp3 to text, with Whisper. It is never told what the clip should say."""

from io import BytesIO
from math import ceil
from pathlib import Path

import ctranslate2
import numpy as np
import soundfile
import soxr
from transformers import WhisperFeatureExtractor, WhisperTokenizer

CONVERTED = Path.home() / ".cache" / "wordpods-speech"
RATE = 16_000
TASK = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
# Whisper pads a clip to 30 seconds. A few seconds of silence serve as well, at a seventh of
# the cost.
SILENCE_SECONDS = 3
FULL_WINDOW_SECONDS = 30
TOKENS_PER_SECOND = 8  # ample for speech, and it cuts short a transcript that loops


class Recognizer:
    def __init__(self, name: str) -> None:
        folder = CONVERTED / name
        if not (folder / "model.bin").exists():
            converter = ctranslate2.converters.TransformersConverter(name)
            converter.convert(str(folder), quantization="int8", force=True)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._features = WhisperFeatureExtractor.from_pretrained(name)
        self._tokenizer = WhisperTokenizer.from_pretrained(name, clean_up_tokenization_spaces=False)

    def hear(self, clip: bytes) -> str:
        samples, rate = soundfile.read(BytesIO(clip), dtype="float32")
        seconds = min(ceil(len(samples) / rate) + SILENCE_SECONDS, FULL_WINDOW_SECONDS)
        features = self._features(
            soxr.resample(samples, rate, RATE),
            sampling_rate=RATE,
            max_length=seconds * RATE,
            return_tensors="np",
        ).input_features
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features)),
            [list(TASK)],
            beam_size=1,
            max_length=2 * TOKENS_PER_SECOND * seconds,  # CTranslate2 generates half of this
        )
        heard = self._tokenizer.decode(result.sequences_ids[0], skip_special_tokens=True)
        return str(heard).strip()
