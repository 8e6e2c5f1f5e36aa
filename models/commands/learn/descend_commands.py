"""Gradient descent for a command network. train.ts passes the settings as JSON.

The modules of models/acoustic/learn must be on the path.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import torch
from command_frames import CommandFrames
from command_network import CommandNetwork
from descend import Settings, descend
from export import export
from files import write_map


@dataclass(kw_only=True)
class CommandSettings(Settings):
    """Here `start` is the folder of an earlier stage."""

    width: int
    is_waveform: bool
    words: int
    word_weight: float
    """Of the words' loss, against the phones'."""


def main(settings: CommandSettings) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    frames = CommandFrames(Path(settings.frames), settings.chunks, settings.is_waveform)
    network = CommandNetwork(frames, settings.width, settings.words, settings.word_weight, settings.compile)
    if settings.start:
        _, (state, *_) = torch.load(Path(settings.start, "checkpoint.pt"))
        network.load_state_dict(state)
    descend(network, frames, settings)
    export(network, False, Path(settings.out, "phones.onnx"))
    export(network, True, Path(settings.out, "words.onnx"))
    write_map(network, Path(settings.out, "map.f32"))


if __name__ == "__main__":
    plain = {"activation": "square", "bits": 0, "groups": [], "features": "both"}
    main(CommandSettings(**json.loads(sys.argv[1]) | plain))
