"""The polynomial perceptual stage: filters, squared, and summed in fours into 64 band energies a frame.

The four filters of an energy share a slot, so their sum folds into the next layer and costs no level.
"""

import torch
from network import SLOTS, Convolution, Shape, slots
from torch import Tensor

CHANNELS = 256
SAMPLES = 240
RATE = 8000
FILTERS = Shape(CHANNELS, CHANNELS, (0,))
GROUP = CHANNELS // SLOTS
BANDS = 21
LONGEST_WINDOW = 150
MEL_KNEE = 900


def reach() -> Tensor:
    """Filters x 2 frames x channels: whether the staircase lets a filter read that sample."""
    upward = slots(CHANNELS)[None] >= slots(CHANNELS)[:, None]
    return torch.stack([upward, ~upward], 1) & (torch.arange(CHANNELS) < SAMPLES)


def gabor_filters() -> Tensor:
    """Each band has a sine and a cosine at two frequencies, and is measured every 10 ms."""
    row = torch.arange(CHANNELS)[:, None, None]
    step = (row // GROUP // BANDS).clamp(max=2)
    # The one slot that is left over takes the frequencies above the last band.
    place = (row // 2 - 2 * BANDS * step) / (2 * BANDS + 2)
    growth = torch.tensor((3950 + MEL_KNEE) / (130 + MEL_KNEE))
    hertz = (130 + MEL_KNEE) * growth**place - MEL_KNEE
    spacing = (hertz + MEL_KNEE) * growth.log() / (2 * BANDS + 2)
    window = (1.44 * RATE / spacing).clamp(max=LONGEST_WINDOW)
    time = torch.arange(2)[:, None] * SAMPLES + torch.arange(CHANNELS) - (163 + step * SAMPLES // 3)
    envelope = (torch.pi * time / window).cos().square() * (time.abs() < window / 2)
    return envelope * (2 * torch.pi * hertz * time / RATE + torch.pi / 2 * (row % 2)).cos() * reach()


def band_energies(waveform: Tensor, filters: Tensor) -> Tensor:
    outputs = Convolution.apply(waveform, filters.to(waveform.dtype), FILTERS)
    return outputs.square().view(SLOTS, GROUP, -1).sum(1)
