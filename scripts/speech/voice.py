"""Phonemes to mp3, with Kokoro."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import openvino
import soundfile
from huggingface_hub import hf_hub_download
from onnx.utils import Extractor
from openvino import opset13 as ops

from speech.takes import Manner

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
MARGIN_SECONDS = 0.04
SILENCE = 0.005  # of the loudest hundredth of a second
VOLUME = 0.85  # headroom: mp3 overshoots the peaks
# libsndfile takes a bit rate as a place on this scale, from 0 at the top to 1 at the bottom.
TOP_KBPS, BOTTOM_KBPS = 160, 8

# The model is cut at these tensors, so that its costly middle can run in bfloat16.
_TEXT, _PITCH, _ENERGY = (f"/encoder/{n}_output_0" for n in ("MatMul_1", "Reshape", "Reshape_1"))
_SOURCE = "/decoder/decoder/generator/Concat_3_output_0"
_SPECTRUM = "/decoder/decoder/generator/conv_post/Conv_output_0"
_PLAN = [_TEXT, _PITCH, _ENERGY, _SOURCE]


class Voice:
    def __init__(self, voice_file: Path) -> None:
        tokenizer = Path(hf_hub_download(REPOSITORY, "tokenizer.json"))
        self._tokens = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
        self._styles = np.fromfile(voice_file, np.float32).reshape(-1, 1, 256)
        parts = Extractor(_with_duration_limits(hf_hub_download(REPOSITORY, "onnx/model.onnx")))
        self._plan = _session(parts.extract_model(["input_ids", "style", "speed", "limits"], _PLAN))
        self._decode = _decoder(parts.extract_model([*_PLAN, "style"], [_SPECTRUM]))
        self._sound = _session(parts.extract_model([_SPECTRUM], ["waveform"]))

    def say(self, phonemes: str, manner: Manner, kbps: int) -> bytes:
        """One take. `phonemes` end in punctuation.

        Left alone, Kokoro stretches the silence at each end along with the speech, and fills it
        with a vowel: a slow "sun" comes out as "a sun". So those durations are limited.
        """
        tokens = np.array([[0, *(self._tokens[each] for each in phonemes), 0]])
        limits = np.full(tokens.shape, np.inf, np.float32)
        limits[0, [0, -3, -2]] = manner.lead, manner.last, manner.lead // 2 - 1
        style = self._styles[len(phonemes) - 1]
        pace = np.array([manner.speed], np.float32)
        plan = self._plan.run(
            None, {"input_ids": tokens, "style": style, "speed": pace, "limits": limits}
        )
        spectrum = self._decode.infer({**dict(zip(_PLAN, plan, strict=True)), "style": style})[0]
        [[samples]] = self._sound.run(None, {_SPECTRUM: spectrum})
        return _mp3(_trimmed(samples), kbps)


def _with_duration_limits(path: str) -> onnx.ModelProto:
    """Load the model, and give it an input for the most frames that each token may last."""
    model = onnx.load(path)
    graph, describe = model.graph, onnx.helper.make_tensor_value_info
    graph.input.append(describe("limits", onnx.TensorProto.FLOAT, [1, "tokens"]))
    place, rounding = next(each for each in enumerate(graph.node) if each[1].op_type == "Round")
    limiting = onnx.helper.make_node("Min", [rounding.input[0], "limits"], ["limited"])
    rounding.input[0] = "limited"
    graph.node.insert(place, limiting)
    for value in graph.value_info:
        if value.name in (_SOURCE, _SPECTRUM):  # the file omits their shapes
            value.CopyFrom(describe(value.name, onnx.TensorProto.FLOAT, [1, 22, "steps"]))
    return model


def _session(model: onnx.ModelProto) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def _decoder(part: onnx.ModelProto) -> openvino.InferRequest:
    """Compile with OpenVINO, which uses bfloat16 where the processor has it."""
    core = openvino.Core()
    model = core.read_model(BytesIO(part.SerializeToString()))
    for node in model.get_ordered_ops():
        if node.get_type_name() == "Sin":  # each is squared, and OpenVINO's sine is slow
            [square] = node.output(0).get_target_inputs()
            square.get_node().output(0).replace(_sine_squared(node.input_value(0)).output(0))
    settings = {"INFERENCE_NUM_THREADS": 1, "ENABLE_CPU_PINNING": False}
    return core.compile_model(model, "CPU", settings).create_infer_request()


def _sine_squared(angle: openvino.Output) -> openvino.Node:
    """A polynomial fitted over one period."""
    grid = np.linspace(0, 0.5, 200)
    powers = np.stack([grid**power for power in (8, 6, 4, 2)], axis=1)
    first, *others = np.float32(np.linalg.lstsq(powers, np.sin(np.pi * grid) ** 2)[0])
    turns = ops.multiply(angle, np.float32(1 / np.pi))
    rest = ops.subtract(turns, ops.round(turns, "half_to_even"))
    square = ops.multiply(rest, rest)
    total = ops.multiply(square, first)
    for coefficient in others:
        total = ops.multiply(ops.add(total, coefficient), square)
    return total


def _trimmed(samples: np.ndarray) -> np.ndarray:
    step, margin = RATE // 100, int(MARGIN_SECONDS * RATE)
    loudness = samples[: len(samples) // step * step].reshape(-1, step).std(axis=1)
    audible = np.flatnonzero(loudness > SILENCE * loudness.max()) * step
    return samples[max(0, audible[0] - margin) : audible[-1] + step + margin]


def _mp3(samples: np.ndarray, kbps: int) -> bytes:
    clip = BytesIO()
    soundfile.write(
        clip,
        samples * (VOLUME / np.abs(samples).max()),
        RATE,
        format="MP3",
        bitrate_mode="CONSTANT",
        compression_level=(TOP_KBPS - kbps) / (TOP_KBPS - BOTTOM_KBPS),
    )
    return clip.getvalue()
