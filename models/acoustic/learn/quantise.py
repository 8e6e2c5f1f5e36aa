"""Lloyd-Max quantisation, with levels for each layer and each group of values."""

import torch
from torch import Tensor

GROUPS = ("weights", "biases", "activations", "gradients")
SAMPLE = 2**19
"""All the weights of the widest layer: a smaller sample would miss the few large ones, which matter most."""
REFIT_EVERY = 50


def nearest(values: Tensor, levels: Tensor) -> Tensor:
    return torch.bucketize(values.float().contiguous(), (levels[1:] + levels[:-1]) / 2)


def fit_levels(values: Tensor, bits: int) -> Tensor:
    """The 2^bits sorted levels of least squared error, one of which is zero."""
    values = values.detach().float().flatten()
    values = values[torch.randint(len(values), (SAMPLE,))] if len(values) > SAMPLE else values
    count = 2**bits
    # At best the levels are as dense as the cube root of the values' density, so the search starts there.
    density, edges = torch.histogram(values, 256)
    shares = (density ** (1 / 3)).cumsum(0)
    levels = edges[1:][torch.searchsorted(shares, (torch.arange(count) + 0.5) / count * shares[-1])]
    zero = levels.abs().argmin()
    levels[zero] = 0
    for _ in range(20):
        cells = nearest(values, levels)
        sizes = torch.bincount(cells, minlength=count)
        levels = torch.where(sizes > 0, torch.bincount(cells, values, count) / sizes, levels)
        levels[zero] = 0
    return levels.sort().values


def pack(indices: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    """A table of the indices that each byte holds, and the bytes. No index straddles two of them."""
    shifts = torch.arange(8 // bits) * bits
    fields = (torch.arange(256)[:, None] >> shifts) % 2**bits
    return fields.int(), (indices.reshape(-1, len(shifts)) << shifts).sum(1).to(torch.uint8)


class Quantiser:
    """Rounds the chosen groups of one layer. Gradients pass straight through the rounding."""

    def __init__(self, bits: int, groups: list[str]) -> None:
        self.bits = bits
        self.is_finished = False
        self.uses = dict.fromkeys(groups if bits else [], 0)
        self.levels: dict[str, Tensor] = {}

    def __call__(self, group: str, values: Tensor) -> Tensor:
        if group not in self.uses:
            return values
        # The finished network keeps the levels that it was last trained with.
        if group not in self.levels or (self.uses[group] % REFIT_EVERY == 0 and not self.is_finished):
            self.levels[group] = fit_levels(values, self.bits)
        self.uses[group] += 1
        levels = self.levels[group]
        return levels[nearest(values.detach(), levels)].to(values.dtype) + (values - values.detach())

    def round_gradient(self, values: Tensor) -> None:
        if "gradients" in self.uses and values.requires_grad:
            values.register_hook(lambda gradient: self("gradients", gradient))
