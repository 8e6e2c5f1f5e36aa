"""The acoustic network: staircase convolutions, five of them followed by a square.

Channel c of a layer sits in slot c mod 64 of its ciphertext. Here channels are rows, in order of slot, and
frames are columns, so that a convolution is a few plain matrix products.
"""

from dataclasses import dataclass
from typing import Any

import torch
from quantise import Quantiser
from torch import Tensor, nn

SLOTS = 64
CONTEXT = 16
DELAY = 9
"""Output t describes input frame t + DELAY."""
SAFE_Z = 4.0
CLAMP_Z = 12.0
# Splitting the outputs in two skips half of the weights that the staircase masks.
PARTS = 2


@dataclass(frozen=True)
class Shape:
    inputs: int
    outputs: int
    taps: tuple[int, ...]
    skip: int | None = None

    @property
    def kernel(self) -> int:
        return self.taps[-1] + 2


def hidden_shapes(width: int) -> tuple[Shape, ...]:
    return (
        Shape(SLOTS, width, (0, 1, 2, 3)),
        Shape(width, width, (0, 1), skip=1),
        Shape(width, width, (0, 2), skip=2),
        Shape(width, width, (0, 2), skip=1),
        Shape(width, width, (0, 2), skip=2),
    )


def slots(channels: int) -> Tensor:
    return torch.arange(channels) // (channels // SLOTS)


class Convolution(torch.autograd.Function):
    """Multiplies each part of the outputs by only the inputs that its mask can reach."""

    @staticmethod
    def forward(context: Any, x: Tensor, dense: Tensor, shape: Shape) -> Tensor:  # noqa: ANN401
        length = x.shape[1] - shape.kernel + 1
        step = shape.inputs // PARTS
        sums = x.new_empty(shape.outputs, length)
        context.parts, context.shapes = [], (x.shape, dense.shape)
        for part, (rows, out) in enumerate(zip(dense.chunk(PARTS), sums.chunk(PARTS), strict=True)):
            spans = [
                slice(
                    0 if k - 1 in shape.taps else part * step,
                    shape.inputs if k in shape.taps else (part + 1) * step,
                )
                for k in range(shape.kernel)
            ]
            window = torch.cat([x[span, k : k + length] for k, span in enumerate(spans)])
            weights = torch.cat([rows[:, k, span] for k, span in enumerate(spans)], 1)
            torch.mm(weights, window, out=out)
            context.parts.append((spans, window, weights))
        return sums

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:  # noqa: ANN401
        of_x, of_dense = (gradient.new_zeros(shape) for shape in context.shapes)
        for (spans, window, weights), part, rows in zip(
            context.parts, gradient.chunk(PARTS), of_dense.chunk(PARTS), strict=True
        ):
            sizes = [span.stop - span.start for span in spans]
            for k, piece in enumerate((part @ window.T).split(sizes, 1)):
                rows[:, k, spans[k]] = piece
            if context.needs_input_grad[0]:
                for k, piece in enumerate((weights.T @ part).split(sizes)):
                    of_x[spans[k], k : k + piece.shape[1]].add_(piece)
        return of_x, of_dense, None


class Staircase(nn.Module):
    """With tap k, an output reads frame t + k from its own slot upward, and frame t + k + 1 below it."""

    def __init__(self, shape: Shape, quantiser: Quantiser) -> None:
        super().__init__()
        self.shape = shape
        self.quantiser = quantiser
        fan_in = len(shape.taps) * shape.inputs
        self.weight = nn.Parameter(torch.randn(shape.outputs, fan_in) / fan_in**0.5)
        self.upward = slots(shape.inputs)[None] >= slots(shape.outputs)[:, None]

    def dense(self) -> Tensor:
        """The masked kernel, as outputs x frames x inputs."""
        taps = self.quantiser("weights", self.weight).chunk(len(self.shape.taps), 1)
        frames = [torch.zeros_like(taps[0])] * self.shape.kernel
        for offset, tap in zip(self.shape.taps, taps, strict=True):
            frames[offset] = frames[offset] + tap * self.upward
            frames[offset + 1] = frames[offset + 1] + tap * ~self.upward
        return torch.stack(frames, 1)

    def load_dense(self, dense: Tensor) -> None:
        taps = [torch.where(self.upward, dense[:, k], dense[:, k + 1]) for k in self.shape.taps]
        self.weight.data = torch.cat(taps, 1)

    def forward(self, x: Tensor) -> Tensor:
        return Convolution.apply(x, self.dense().to(x.dtype), self.shape)


def activate(
    sums: Tensor,
    skip: Tensor | None,
    fixed: tuple[Tensor, Tensor] | None,
    gain: Tensor,
    bias: Tensor,
    noise: Tensor,
    keep: Tensor,
    relu: bool,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Batch norm, the activation and the skip; also how far z strays, and the mean and variance used."""
    z = sums.float()
    mean = z.mean(1)
    mean, variance = fixed or (mean, z.square().mean(1) - mean.square())
    gain = gain * (variance + 1e-5).rsqrt()
    z = z * gain[:, None] + (bias - gain * mean)[:, None] + noise
    excess = (z.abs() - SAFE_Z).relu().square().mean(1).sum()
    z = z.clamp(-CLAMP_Z, CLAMP_Z)
    h = (z.relu() if relu else z * (z / 4 + 0.5)) * keep
    return (h if skip is None else h + skip).to(sums.dtype), excess, mean.detach(), variance.detach()


class Network(nn.Module):
    def __init__(
        self, units: int, width: int, activation: str, bits: int, groups: list[str], compiled: bool
    ) -> None:
        super().__init__()
        self.activate = torch.compile(activate, dynamic=False, disable=not compiled)
        self.width = width
        self.activation = activation
        self.keeps_statistics = False
        self.hidden = nn.ModuleList(
            Staircase(shape, Quantiser(bits, groups)) for shape in hidden_shapes(width)
        )
        self.norms = nn.ModuleList(nn.BatchNorm1d(width) for _ in self.hidden)
        self.output = Staircase(Shape(width, SLOTS, (0,)), Quantiser(bits, groups))
        self.output_bias = nn.Parameter(torch.zeros(SLOTS))
        # The client's map: every unit's first frame, then every unit's later frames.
        self.map_weight = nn.Parameter(torch.randn(2 * units, SLOTS) * 0.01)
        self.map_bias = nn.Parameter(torch.zeros(2 * units))

    def further_loss(self, scores: Tensor, places: Any) -> Tensor:  # noqa: ANN401
        """What a subclass learns besides the phones, from the scores of these frames of the training set."""
        return torch.zeros(())

    def forward(self, x: Tensor, noise: Tensor, keep: Tensor) -> tuple[Tensor, Tensor]:
        """Training's pass: the scores, and how far values stray towards overflow.

        `noise` imitates encryption and `keep` is the dropout's factor; both are wider than the batch.
        """
        excess = torch.zeros(())
        for index, (layer, norm) in enumerate(zip(self.hidden, self.norms, strict=True)):
            sums = layer(x)
            layer.quantiser.round_gradient(sums)
            length = sums.shape[1]
            skip = None if layer.shape.skip is None else x.narrow(1, layer.shape.skip, length)
            bias = layer.quantiser("biases", norm.bias)
            running = (norm.get_buffer("running_mean"), norm.get_buffer("running_var"))
            fixed = running if self.keeps_statistics else None
            disturbances = (supply.narrow(1, index * CONTEXT, length) for supply in (noise, keep))
            x, strayed, mean, variance = self.activate(
                sums, skip, fixed, norm.weight, bias, *disturbances, self.activation == "relu"
            )
            x = layer.quantiser("activations", x)
            excess = excess + strayed
            if not fixed:
                share = max(0.03, 1 / int(norm.get_buffer("num_batches_tracked").add_(1)))
                running[0].lerp_(mean, share)
                running[1].lerp_(variance, share)
        scores = self.output(x).float() + self.output.quantiser("biases", self.output_bias)[:, None]
        return scores + noise[:SLOTS, -scores.shape[1] :], excess
