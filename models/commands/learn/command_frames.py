"""Batches for either front end, from frames that hold both."""

from pathlib import Path

import numpy as np
import torch
from batches import FEATURE_LIMIT, RUBBISH, Frames
from network import SLOTS
from numpy.typing import NDArray
from perception import CHANNELS, SAMPLES
from torch import Tensor

# As in data/words.ts.
UNLABELLED = 255
SILENCE = 0
MARGIN = 5
STRETCH = 64


def worthwhile(words: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Nearly half of the frames are pauses. Keeps those near speech, and one stretch in five of the rest."""
    is_near = np.convolve(words != SILENCE, np.ones(2 * MARGIN + 1), "same") > 0
    return np.flatnonzero(is_near | (np.arange(len(words)) // STRETCH % 5 == 0))


class CommandFrames(Frames):
    def __init__(self, folder: Path, chunks: int, is_waveform: bool) -> None:
        super().__init__(folder, chunks)
        both = self.features.reshape(-1, SLOTS + CHANNELS)
        self.features: np.ndarray = both[:, SLOTS:] if is_waveform else both[:, :SLOTS]
        words = np.fromfile(folder / "words.u8", np.uint8)
        self.kept = worthwhile(words)
        self.words = words[self.kept]
        for name in ("units", "is_sure", "is_first"):
            setattr(self, name, getattr(self, name)[self.kept])
        self.is_waveform = is_waveform

    def read(self, frames: NDArray[np.int64]) -> Tensor:
        """A waveform's rows are its samples in order. Each batch has its frames cut at a new offset."""
        frames = self.kept[frames]
        if not self.is_waveform:
            return super().read(frames)
        packed = torch.from_numpy(self.features[np.concatenate([frames, frames[:RUBBISH]])])
        samples = packed.view(len(packed), -1, SLOTS).transpose(1, 2).flatten(1)[:, :SAMPLES]
        shifted = (
            samples.flatten().roll(int(torch.randint(-SAMPLES // 4, SAMPLES // 4, ()))).view(-1, SAMPLES)
        )
        rows = torch.nn.functional.pad(shifted, (0, CHANNELS - SAMPLES)).T.contiguous()
        return rows * (FEATURE_LIMIT / 127)
