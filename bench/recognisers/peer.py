"""Reads paths of raw 16 kHz 16-bit files, and prints what a peer hears in each as a JSON string."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

Recogniser = Callable[[bytes], str]


def pocketsphinx() -> Recogniser:
    from pocketsphinx import Decoder

    decoder = Decoder(samprate=16000, loglevel="FATAL")

    def recognise(samples: bytes) -> str:
        decoder.start_utt()
        decoder.process_raw(samples, full_utt=True)
        decoder.end_utt()
        return decoder.hyp().hypstr if decoder.hyp() else ""

    return recognise


def whisper() -> Recogniser:
    import numpy as np
    from transformers import pipeline

    model = pipeline("automatic-speech-recognition", "openai/whisper-tiny.en")
    return lambda samples: model(np.frombuffer(samples, np.int16) / 32768, num_beams=1)["text"]


recognise = {"pocketsphinx": pocketsphinx, "whisper": whisper}[sys.argv[1]]()
for path in sys.stdin.read().splitlines():
    print(json.dumps(recognise(Path(path).read_bytes())), flush=True)
