"""Gradient descent on labelled frames. train.ts prepares the frames and passes the settings as JSON."""

import json
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from batches import CHUNK, SPAN, Batch, Disturbances, Frames
from files import read_map, read_network, read_width, write_map, write_network
from loss import Loss
from network import SLOTS, Network
from optimise import take_step
from precision import fast_type
from progress import Progress
from torch import Tensor

DEFAULT_WIDTH = 256
ADAPTATION_RATE = 0.2
MUON_RATE = 0.02
ADAM_RATE = 0.003
WEIGHT_DECAY = 0.1
WARM_UP_STEPS = 30
OVERFLOW_PENALTY = 0.015
SCORE_RMS = 2.5
SAFE_SCORE = 15


@dataclass
class Settings:
    frames: str
    out: str
    steps: int
    chunks: int
    rate: float
    dropout: float
    activation: str
    bits: int
    groups: list[str]
    compile: bool
    features: str
    width: int | None = None
    start: str | None = None
    """A network to begin from; its map is in `out`, as start.f32."""


def backpropagate(network: Network, scores: Tensor, excess: Tensor, batch: Batch, loss: Loss) -> float:
    chunks, dtype = len(batch.units), loss.bigram.dtype
    labelled = scores[:, : chunks * SPAN].view(SLOTS, chunks, SPAN)[:, :, :CHUNK].permute(2, 1, 0)
    logits = torch.nn.functional.linear(
        labelled.contiguous().to(dtype), network.map_weight.to(dtype), network.map_bias.to(dtype)
    )
    gradient, agreement = loss.gradient(logits.detach(), batch)
    penalty = OVERFLOW_PENALTY * (excess + 0.1 * (scores.abs() - SAFE_SCORE).relu().square().mean(1).sum())
    penalty = penalty + 0.05 * (scores.square().mean(1).sqrt() - SCORE_RMS).square().mean()
    torch.autograd.backward(
        [logits, penalty + network.further_loss(labelled, batch.places)], [gradient, None]
    )
    return agreement


def descend(network: Network, frames: Frames, settings: Settings) -> None:
    dtype = fast_type()
    matrices = [layer.weight for layer in (*network.hidden, network.output)]
    others = [*network.norms.parameters(), *network.parameters(recurse=False)]
    optimisers = {
        MUON_RATE: torch.optim.Muon(
            matrices, weight_decay=WEIGHT_DECAY * min(1, (8000 / settings.steps) ** 0.5)
        ),
        ADAM_RATE: torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    }
    # A run that goes on from another must not meet that one's batches again.
    seed = zlib.crc32(network.output.weight.detach().numpy().tobytes()) if settings.start else 0
    progress = Progress(Path(settings.out), settings.steps, [network, *optimisers.values()])
    random = np.random.default_rng(seed + progress.done)
    loss = Loss(frames.bigram(), frames.prior(), dtype, settings.compile)
    disturbances = Disturbances(network.width, settings.chunks, dtype)
    for step in range(progress.done + 1, settings.steps + 1):
        left = 1 - (step - 1) / settings.steps
        batch = frames.draw(random)
        scores, excess = network(batch.features.to(dtype), *disturbances.draw(settings.dropout * left))
        agreement = backpropagate(network, scores, excess, batch, loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, error_if_nonfinite=True, foreach=True)
        take_step(optimisers, settings.rate * left * min(1, step / WARM_UP_STEPS))
        progress.record({"agreement": agreement, "overflow penalty": excess.item()})


def main(settings: Settings) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    unit_count = int(np.fromfile(Path(settings.out, "units.u16"), np.uint16).max()) + 1
    start_width = read_width(Path(settings.start)) if settings.start else None
    width = settings.width or start_width or DEFAULT_WIDTH
    if start_width and width < start_width:
        raise SystemExit(f"The starting network is {start_width} wide, and --width cannot be less.")
    network = Network(
        unit_count, width, settings.activation, settings.bits, settings.groups, settings.compile
    )
    if settings.start:
        activation = read_network(network, Path(settings.start))
        # In adaptation, batch norm's statistics of one voice would undo what was learned from many.
        is_same = activation == settings.activation and width == start_width and settings.bits == 0
        network.keeps_statistics = is_same and settings.rate <= ADAPTATION_RATE
        read_map(network, Path(settings.out, "start.f32"))
    if settings.steps > 0:
        descend(network, Frames(Path(settings.frames), settings.chunks), settings)
    write_network(network, settings.features, Path(settings.out, "network.onnx"))
    write_map(network, Path(settings.out, "map.f32"))


if __name__ == "__main__":
    main(Settings(**json.loads(sys.argv[1])))
