"""Text to mp3, with Piper."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

REPOSITORY = "rhasspy/piper-voices"
MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
MARGIN_SECONDS = 0.06
PAUSE_SECONDS = 0.3
VOLUME = 0.85  # headroom: mp3 overshoots the peaks
# libsndfile takes a bit rate as a place on this scale, from 0 at the top to 1 at the bottom.
TOP_KBPS, BOTTOM_KBPS = 160, 8


class Voice:
    def __init__(self) -> None:
        settings = Path(hf_hub_download(REPOSITORY, f"{MODEL}.json")).read_text(encoding="utf-8")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._piper = PiperVoice(
            session=onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, MODEL), options),
            config=PiperConfig.from_dict(json.loads(settings)),
        )

    def say(self, text: str, *, stretch: float, noise: float, kbps: int) -> bytes:
        """One take. Piper draws random noise, so no two are alike."""
        rate = self._piper.config.sample_rate
        manner = SynthesisConfig(length_scale=stretch, noise_scale=noise, volume=VOLUME)
        pause = np.zeros(int(PAUSE_SECONDS * rate), dtype=np.float32)
        parts = []
        for sentence in self._piper.synthesize(text, manner):
            parts += [pause, sentence.audio_float_array]
        clip = BytesIO()
        soundfile.write(
            clip,
            np.pad(np.concatenate(parts[1:]), int(MARGIN_SECONDS * rate)),
            rate,
            format="MP3",
            bitrate_mode="CONSTANT",
            compression_level=(TOP_KBPS - kbps) / (TOP_KBPS - BOTTOM_KBPS),
        )
        return clip.getvalue()
