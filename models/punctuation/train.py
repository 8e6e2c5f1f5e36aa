"""Trains the model of punctuation and capitals on what prepare.ts wrote, and exports it as ONNX."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from export import export
from torch import Tensor, nn
from torch.nn import functional

MARKS = 4
BATCH, WINDOW = 48, 48


class Punctuator(nn.Module):
    """For each word: logits of the mark after it, then the logit of its having a capital."""

    def __init__(self, rows: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(rows, 64)
        nn.init.normal_(self.embedding.weight, std=0.3)
        self.lstm = nn.LSTM(64, 128, num_layers=2, bidirectional=True)
        self.output = nn.Linear(256, MARKS + 1)

    def forward(self, rows: Tensor) -> Tensor:
        kept = torch.rand(*rows.shape, 1) > 0.03
        return self.output(self.lstm(self.embedding(rows) * kept)[0])


def loss_of(logits: Tensor, tokens: Tensor) -> Tensor:
    marks, capitals = tokens & 3, (tokens >> 2 & 1).float()
    mark_loss = functional.cross_entropy(logits[..., :MARKS].flatten(0, 1), marks.flatten())
    # After any mark a capital may be the sentence's or a quotation's, not the word's own.
    inside = (marks[:-1] == 0).float()
    return mark_loss + functional.binary_cross_entropy_with_logits(logits[1:, :, MARKS], capitals[1:], inside)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--bfloat16", action="store_true", help="faster on processors that have it")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    text = torch.from_numpy(np.fromfile(options.folder / "tokens.i32", dtype=np.int32))
    model = Punctuator(int(text.max() >> 8) + 1)
    dense = [*model.lstm.parameters(), *model.output.parameters()]
    groups = [{"params": model.embedding.parameters(), "lr": 0.015}, {"params": dense, "lr": 0.004}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 100, 1 - step / options.steps)
    )
    average = 0.0
    for step in range(1, options.steps + 1):
        starts = torch.randint(len(text) - WINDOW, (BATCH,))
        tokens = text[starts + torch.arange(WINDOW)[:, None]].long()
        with torch.autocast("cpu", enabled=options.bfloat16):
            logits = model(tokens >> 8)
        loss = loss_of(logits.float(), tokens)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(dense, 1.0)
        optimiser.step()
        schedule.step()
        average += (loss.item() - average) / min(step, 200)
        if step % 500 == 0 or step == options.steps:
            print(f"step {step}: loss {average:.4f}, {time.process_time():.0f} core-seconds", flush=True)
    words = (options.folder / "words.txt").read_bytes()
    options.out.write_bytes(export(model.embedding, model.lstm, model.output, words))


if __name__ == "__main__":
    main()
