from collections.abc import Callable
from typing import Any

import torch
from precision import fast_type
from torch import Tensor
from torch.overrides import TorchFunctionMode


class ProductsIn(TorchFunctionMode):
    """Takes matrix products in this type. PyTorch's Muon takes its own in bfloat16, on any processor."""

    def __init__(self, dtype: torch.dtype) -> None:
        super().__init__()
        self.dtype = dtype

    def __torch_function__(
        self, function: Callable[..., Any], types: object, args: tuple = (), kwargs: dict | None = None
    ) -> object:
        if function in (torch.addmm, Tensor.matmul):
            args = tuple(matrix.to(self.dtype) for matrix in args)
        return function(*args, **(kwargs or {}))


def take_step(optimisers: dict[float, torch.optim.Optimizer], share: float) -> None:
    """Each optimiser stands under its full learning rate, and steps at this share of it."""
    for rate, optimiser in optimisers.items():
        optimiser.param_groups[0]["lr"] = rate * share
        with ProductsIn(fast_type()):
            optimiser.step()
        optimiser.zero_grad()
