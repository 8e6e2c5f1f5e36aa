"""Trains the two conventional networks, and the linear models that they are compared with.

Usage: python train.py, with torch and onnx installed, after main.ts has fetched the data once.
"""

import json
from pathlib import Path

import torch
from torch import Tensor, nn

FOLDER = Path(__file__).parent
STEPS = 1500


def train(network: nn.Module, inputs: Tensor, labels: Tensor, decay: float, path: Path) -> None:
    optimiser = torch.optim.Adam(network.parameters(), 0.01, weight_decay=decay)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(inputs), (128,))
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(inputs[batch]), labels[batch]).backward()
        optimiser.step()
        schedule.step()
    served = nn.Sequential(network, nn.Softmax(1)).eval()
    torch.onnx.export(served, (inputs[:1],), path, input_names=["input"], dynamo=False)


def hidden(inputs: int, outputs: int) -> list[nn.Module]:
    return [nn.Linear(inputs, outputs), nn.BatchNorm1d(outputs), nn.ReLU(), nn.Dropout(0.1)]


torch.manual_seed(0)
torch.set_num_threads(1)
for name, shape, classes in (("digits", (1, 8, 8), 10), ("spam", (256,), 2)):
    examples = json.loads((FOLDER / ".data_cache" / f"{name}.json").read_text())["train"]
    x = torch.tensor([example["input"] for example in examples]).float()
    y = torch.tensor([example["label"] for example in examples])
    deep = [*hidden(x.shape[1], 64), *hidden(64, 32), nn.Linear(32, classes)]
    for file, layers, weight_decay in (
        (name, deep, 1e-3),
        (f"{name}-linear", [nn.Linear(x.shape[1], classes)], 1e-4),
    ):
        train(
            nn.Sequential(nn.Flatten(), *layers), x.view(-1, *shape), y, weight_decay, FOLDER / f"{file}.onnx"
        )
