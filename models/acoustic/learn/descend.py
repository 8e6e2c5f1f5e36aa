"""Gradient descent on labelled frames. train.ts prepares the frames and passes the settings as JSON."""

import json
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from batches import CHUNK, SPAN, Batch, Disturbances, Frames
from files import read_map, read_network, read_width, write_map, write_network
from loss import Loss
from network import SLOTS, Network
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
REPORT_SECONDS = 30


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
    # Without the processor's help, bfloat16 is many times slower than float32.
    dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
    matrices = [layer.weight for layer in (*network.hidden, network.output)]
    others = [*network.norms.parameters(), *network.parameters(recurse=False)]
    optimisers = {
        MUON_RATE: torch.optim.Muon(
            matrices, weight_decay=WEIGHT_DECAY * min(1, (8000 / settings.steps) ** 0.5)
        ),
        ADAM_RATE: torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    }
    stateful = [network, *optimisers.values()]
    checkpoint = Path(settings.out, "checkpoint.pt")
    done = 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for holder, state in zip(stateful, states, strict=True):
            holder.load_state_dict(state)
        print(f"  resuming after step {done}", flush=True)

    random = np.random.default_rng(done)
    loss = Loss(frames.bigram(), frames.prior(), dtype, settings.compile)
    disturbances = Disturbances(network.width, settings.chunks, dtype)
    agreements: list[float] = []
    reported = time.monotonic()
    for step in range(done + 1, settings.steps + 1):
        left = 1 - (step - 1) / settings.steps
        batch = frames.draw(random)
        scores, excess = network(batch.features.to(dtype), *disturbances.draw(settings.dropout * left))
        agreements.append(backpropagate(network, scores, excess, batch, loss))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, error_if_nonfinite=True, foreach=True)
        for rate, optimiser in optimisers.items():
            optimiser.param_groups[0]["lr"] = settings.rate * rate * left * min(1, step / WARM_UP_STEPS)
            optimiser.step()
            optimiser.zero_grad()
        if (seconds := time.monotonic() - reported) > REPORT_SECONDS or step == settings.steps:
            minutes = seconds / len(agreements) * (settings.steps - step) / 60
            figures = f"agreement {np.mean(agreements):.3f}, overflow penalty {excess.item():.2f}"
            print(f"  step {step} of {settings.steps}: {figures}, {minutes:.1f} min left", flush=True)
            torch.save((step, [holder.state_dict() for holder in stateful]), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            agreements, reported = [], time.monotonic()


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
