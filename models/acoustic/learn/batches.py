"""Batches of labelled chunks, laid end to end as one long row of frames."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from network import CONTEXT, DELAY, SLOTS
from numpy.typing import NDArray
from torch import Tensor

CHUNK = 112
SPAN = CHUNK + CONTEXT
TOLERANCE = 2
"""How many frames a phone's boundary may move from the alignment's."""
RUBBISH = 176
FEATURE_LIMIT = 4.0
FRAME_RMS_LIMIT = 1.4
ENCRYPTION_NOISE = 0.04
# As in align/labels.ts.
LATER, GUESS = 1, 2


@dataclass
class Batch:
    features: Tensor
    """Channels x frames: the chunks, then rubbish that has no labels."""
    units: NDArray[np.int64]
    """Chunks x (CHUNK + 2 TOLERANCE), like `is_first`."""
    is_first: NDArray[np.bool_]
    is_sure: Tensor
    """CHUNK x chunks."""
    places: NDArray[np.int64]
    """Chunks x CHUNK: which frames of the training set are labelled."""


def rubbish(speech: Tensor) -> Tensor:
    """Features that no microphone gives, in short runs, out to the front end's bounds."""
    run = RUBBISH // 8

    def real() -> Tensor:
        start = int(torch.randint(speech.shape[1] - run, ()))
        return speech[:, start : start + run]

    kinds = (
        lambda: torch.randn(SLOTS, run),
        lambda: torch.randn(SLOTS, 1).expand(-1, run),
        lambda: torch.randn(SLOTS, run) * (torch.rand(SLOTS, 1) < 0.2) * 4,
        lambda: torch.randn(SLOTS, 1) * torch.randn(1, run).sign(),
        lambda: speech[:, torch.randint(speech.shape[1], (run,))],
        lambda: real()[:, :1].expand(-1, run),
        lambda: real().flip(1),
        lambda: real() * torch.randn(SLOTS, 1).sign(),
        lambda: real() * (torch.rand(1, run) < 0.6),
        real,
    )
    runs = [kinds[int(torch.randint(len(kinds), ()))]() * (0.8 + 1.2 * torch.rand(())) for _ in range(8)]
    frames = torch.cat(runs, 1).clamp(-FEATURE_LIMIT, FEATURE_LIMIT)
    return frames / (frames.square().mean(0).sqrt() / FRAME_RMS_LIMIT).clamp(min=1)


class Frames:
    def __init__(self, folder: Path, chunks: int) -> None:
        self.chunks = chunks
        self.features: np.ndarray = np.memmap(folder / "features.i8", np.int8, "r").reshape(-1, SLOTS)
        labels = np.fromfile(folder / "labels.i32", np.int32)
        if len(labels) < SPAN:
            raise SystemExit("There is too little speech to train on. Give more recordings.")
        unit_of = np.fromfile(folder / "units.u16", np.uint16)
        self.unit_count = int(unit_of.max()) + 1
        self.units = unit_of[labels >> 2]
        self.is_sure = labels & GUESS == 0
        self.is_first = labels & LATER == 0
        # The pause that ends one recording runs on into the pause that starts the next.
        self.is_first[1:] &= (self.units[1:] != 0) | (self.units[:-1] != 0)
        self.starts: np.ndarray = np.zeros(0, np.int64)

    def prior(self) -> Tensor:
        """How often each output is right."""
        counts = np.bincount(self.units + self.unit_count * ~self.is_first, minlength=2 * self.unit_count) + 1
        return torch.from_numpy(counts / counts.sum()).float()

    def bigram(self) -> Tensor:
        """The chance of each unit (column) after each unit (row)."""
        size = self.unit_count
        sequence = self.units[self.is_first].astype(np.int64)
        counts = (
            np.bincount(sequence[:-1] * size + sequence[1:], minlength=size * size).reshape(size, size) + 1e-3
        )
        return torch.from_numpy(counts / counts.sum(1, keepdims=True)).float()

    def draw(self, random: np.random.Generator) -> Batch:
        while len(self.starts) < self.chunks:
            room = len(self.units) - SPAN + 1
            epoch = np.arange(random.integers(min(CHUNK, room)), room, CHUNK)
            self.starts = np.concatenate([self.starts, random.permutation(epoch)])
        starts, self.starts = np.split(self.starts, [self.chunks])
        frames = starts[:, None] + np.arange(SPAN)
        labelled = frames[:, DELAY - TOLERANCE : DELAY + CHUNK + TOLERANCE]
        places = labelled[:, TOLERANCE:-TOLERANCE]
        units, is_sure = self.units[labelled].astype(np.int64), torch.from_numpy(self.is_sure[places.T])
        return Batch(self.read(frames.ravel()), units, self.is_first[labelled], is_sure, places)

    def read(self, frames: NDArray[np.int64]) -> Tensor:
        speech = (torch.from_numpy(self.features[frames]) * (FEATURE_LIMIT / 127)).T
        return torch.cat([speech, rubbish(speech)], 1).contiguous()


class Disturbances:
    """Encryption's noise and dropout's factors. Random numbers are slow, so steps share one supply."""

    def __init__(self, width: int, chunks: int, dtype: torch.dtype) -> None:
        self.width = width
        self.size = width * (chunks * SPAN + RUBBISH + 5 * CONTEXT)
        self.noise = (ENCRYPTION_NOISE * torch.randn(2 * self.size)).to(dtype)
        self.uniform = torch.rand(2 * self.size)
        self.rate = 0.0
        self.keep = torch.ones_like(self.noise)

    def draw(self, dropout: float) -> tuple[Tensor, Tensor]:
        if (rate := round(dropout, 3)) != self.rate:
            self.rate = rate
            self.keep = ((self.uniform >= rate) / (1 - rate)).to(self.noise.dtype)
        first, second = (32 * torch.randint(self.size // 32, (2,))).tolist()
        noise, keep = self.noise[first : first + self.size], self.keep[second : second + self.size]
        return noise.view(self.width, -1), keep.view(self.width, -1)
