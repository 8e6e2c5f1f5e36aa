"""Teaches the rescorer to tell a text's next word from the n-grams' rivals. train.ts passes the settings.

This is noise-contrastive estimation with the n-grams as the noise, so the best score for a word is the
logarithm of its true probability over the n-grams' one: just what the search has to add.
"""

import json
import math
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from optimise import take_step
from precision import fast_type
from progress import Progress
from torch import Tensor, nn

BATCH = 8192
WARM_UP_STEPS = 50
EMBEDDING_RATE = 0.01
BIAS_RATE = 0.002
MUON_RATE = 0.007


@dataclass
class Settings:
    examples: str
    out: str
    rows: int
    sizes: list[int]
    rivals: int


class Rescorer(nn.Module):
    def __init__(self, rows: int, sizes: list[int]) -> None:
        super().__init__()
        self.embeddings = nn.Parameter(0.1 * torch.randn(rows, sizes[-1]))
        self.table_gradient = torch.zeros_like(self.embeddings)
        self.layers = nn.ModuleList(nn.Linear(*pair) for pair in pairwise(sizes))
        self.is_short = fast_type() == torch.bfloat16

    def forward(self, x: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=self.is_short):
            for index, layer in enumerate(self.layers):
                x = layer(x.relu() if index else x)
        return x.float()

    def backpropagate(self, past: Tensor, choices: Tensor) -> float:
        """Returns the nats gained on the true words, which are the first of `choices`.

        The embeddings' gradient is found by hand, since autograd would make a new table for each use.
        """
        table, (count, kinds) = self.embeddings.detach(), choices.shape
        x = table.index_select(0, past.flatten()).view(count, -1).requires_grad_()
        expected = self(x)
        chosen = table.index_select(0, choices.flatten()).view(count, kinds, -1)
        scores = expected.detach()[:, None] @ chosen.transpose(1, 2)
        slopes = (scores - math.log(kinds - 1)).sigmoid()
        slopes[..., 0] -= 1
        slopes /= count
        expected.backward((slopes @ chosen)[:, 0])
        torch.mul(slopes.transpose(1, 2), expected.detach()[:, None], out=chosen)
        assert x.grad is not None
        self.embeddings.grad = self.table_gradient.zero_()
        for rows, gradient in ((choices, chosen), (past, x.grad)):
            self.table_gradient.index_add_(0, rows.flatten(), gradient.view(rows.numel(), -1))
        return float(scores[..., 0].mean() - scores[..., 1:].double().exp().mean().log())


def main(settings: Settings) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    past_words = settings.sizes[0] // settings.sizes[-1]
    examples: np.ndarray = np.memmap(settings.examples, np.uint16, "r").reshape(
        -1, past_words + 1 + settings.rivals
    )
    network = Rescorer(settings.rows, settings.sizes)
    biases, matrices = ([p for p in network.layers.parameters() if p.dim() == rank] for rank in (1, 2))
    optimisers = {
        EMBEDDING_RATE: torch.optim.AdamW(
            [network.embeddings], betas=(0.9, 0.998), eps=1e-9, weight_decay=0.015, fused=True
        ),
        BIAS_RATE: torch.optim.AdamW(biases, fused=True),
        MUON_RATE: torch.optim.Muon(matrices, weight_decay=0.03),
    }
    steps = math.ceil(len(examples) / BATCH)
    progress = Progress(Path(settings.out).parent, steps, [network, *optimisers.values()])
    for step in range(progress.done + 1, steps + 1):
        batch = torch.from_numpy(examples[(step - 1) * BATCH : step * BATCH].astype(np.int64))
        gain = network.backpropagate(batch[:, :past_words], batch[:, past_words:])
        if not math.isfinite(gain):
            raise SystemExit(f"Training diverged at step {step}. Give it more text.")
        take_step(optimisers, min(step / WARM_UP_STEPS, 1 - (step - 1) / steps))
        progress.record({"gain": gain})
    torch.cat([weights.detach().flatten() for weights in network.parameters()]).numpy().tofile(settings.out)


if __name__ == "__main__":
    main(Settings(**json.loads(sys.argv[1])))
