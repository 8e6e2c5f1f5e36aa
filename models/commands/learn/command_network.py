"""The acoustic network, with a longer view, an output for each word, and perhaps a perceptual stage."""

import numpy as np
import torch
from command_frames import SILENCE, UNLABELLED, CommandFrames
from network import SLOTS, Network, Shape, Staircase
from numpy.typing import NDArray
from perception import GROUP, band_energies, gabor_filters, reach
from quantise import Quantiser
from torch import Tensor, nn

FILTER_RATE = 0.3
"""How fast the filters learn, against Adam's rate and their own size."""
LEAST_RUN = 5
RUN_WEIGHT = 0.5


def cross_entropy(logits: Tensor, right: Tensor) -> Tensor:
    total = nn.functional.cross_entropy(
        logits, right, ignore_index=UNLABELLED, reduction="sum", label_smoothing=0.02
    )
    return total / (right != UNLABELLED).sum().clamp(min=1)


def command_shapes(width: int, is_waveform: bool) -> list[Shape]:
    """The perceptual stage takes the place of a layer. Either way, the skips lead to frame DELAY."""
    first = Shape(SLOTS, width, (0, 1, 2))
    rest = [Shape(width, width, (0, 2), skip=1), Shape(width, width, (0, 4), skip=2)]
    if is_waveform:
        return [first, *rest, Shape(width, width, (0, 8), skip=4)]
    return [first, Shape(width, width, (0, 1), skip=1), *rest, Shape(width, width, (0, 8), skip=3)]


class CommandNetwork(Network):
    def __init__(
        self, frames: CommandFrames, width: int, words: int, word_weight: float, compiled: bool
    ) -> None:
        super().__init__(frames.unit_count, width, "square", 0, [], compiled)
        shapes = command_shapes(width, frames.is_waveform)
        self.hidden = nn.ModuleList(Staircase(shape, Quantiser(0, [])) for shape in shapes)
        self.norms = nn.ModuleList(nn.BatchNorm1d(width) for _ in shapes)
        self.word_map = nn.Parameter(torch.randn(words, SLOTS) * 0.01)
        self.word_bias = nn.Parameter(torch.zeros(words))
        self.word_weight = word_weight
        self.words = frames.words
        self.is_waveform = frames.is_waveform
        if self.is_waveform:
            self.add_perception(frames.read(np.linspace(0, len(frames.words) - 1, 20_000).astype(np.int64)))

    def add_perception(self, waveform: Tensor) -> None:
        """Starts from a mel filter bank whose energies, on this waveform, have mean 0 and deviation 1."""
        energies = band_energies(waveform, gabor_filters())
        deviation = energies.std(1)
        self.register_buffer(
            "filter_gain", deviation.rsqrt().repeat_interleave(GROUP)[:, None, None] * reach()
        )
        self.register_buffer("energy_mean", energies.mean(1) / deviation)
        self.filter_shapes = nn.Parameter(gabor_filters() / FILTER_RATE)

    def filters(self) -> Tensor:
        return FILTER_RATE * self.filter_shapes * self.get_buffer("filter_gain")

    def forward(self, x: Tensor, noise: Tensor, keep: Tensor) -> tuple[Tensor, Tensor]:
        if self.is_waveform:
            x = band_energies(x, self.filters()) - self.get_buffer("energy_mean")[:, None].to(x.dtype)
        return super().forward(x, noise, keep)

    def further_loss(self, scores: Tensor, places: NDArray[np.int64]) -> Tensor:
        """Each frame learns its word, and so does the mean over each word's frames."""
        logits = nn.functional.linear(scores.transpose(0, 1), self.word_map, self.word_bias).flatten(0, 1)
        right = torch.from_numpy(self.words[places.ravel()]).long()
        is_start = right != right.roll(1)
        is_start[:: places.shape[1]] = True
        run = is_start.cumsum(0) - 1
        lengths = run.bincount()
        means = logits.new_zeros(len(lengths), logits.shape[1]).index_add(0, run, logits) / lengths[:, None]
        spoken = right[is_start].masked_fill((right[is_start] == SILENCE) | (lengths < LEAST_RUN), UNLABELLED)
        return self.word_weight * (cross_entropy(logits, right) + RUN_WEIGHT * cross_entropy(means, spoken))
