from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode


def fast_type() -> torch.dtype:
    """Without the processor's help, bfloat16 is many times slower than float32."""
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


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
