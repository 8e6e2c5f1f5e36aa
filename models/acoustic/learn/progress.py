"""Reports and checkpoints for a long run of gradient descent."""

import time
from pathlib import Path
from typing import Any

import numpy as np
import torch

REPORT_SECONDS = 30


class Progress:
    """Saves the state of a network and its optimisers now and then, and takes up a saved one."""

    def __init__(self, folder: Path, steps: int, stateful: list[Any]) -> None:
        self.checkpoint = folder / "checkpoint.pt"
        self.steps = steps
        self.stateful = stateful
        self.done = 0
        if self.checkpoint.exists():
            self.done, states = torch.load(self.checkpoint)
            for holder, state in zip(stateful, states, strict=True):
                holder.load_state_dict(state)
            print(f"  resuming after step {self.done}", flush=True)
        self.figures: list[dict[str, float]] = []
        self.reported = time.monotonic()

    def record(self, figures: dict[str, float]) -> None:
        """Call after each step. A report gives the mean of each figure since the last."""
        self.done += 1
        self.figures.append(figures)
        seconds = time.monotonic() - self.reported
        if seconds < REPORT_SECONDS and self.done < self.steps:
            return
        minutes = seconds / len(self.figures) * (self.steps - self.done) / 60
        means = ", ".join(f"{name} {np.mean([each[name] for each in self.figures]):.3f}" for name in figures)
        print(f"  step {self.done} of {self.steps}: {means}, {minutes:.1f} min left", flush=True)
        part = self.checkpoint.with_suffix(".part")
        torch.save((self.done, [holder.state_dict() for holder in self.stateful]), part)
        part.replace(self.checkpoint)
        self.figures, self.reported = [], time.monotonic()
