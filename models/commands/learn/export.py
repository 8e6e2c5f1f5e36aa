"""A command network as ONNX: the acoustic network's graph, with stages before and after it."""

from pathlib import Path

import onnx
import torch
from command_network import CommandNetwork
from files import by_channel, write_network
from network import SLOTS
from onnx import TensorProto, helper, numpy_helper
from perception import CHANNELS, GROUP
from torch import Tensor


def convolution(graph: onnx.GraphProto, x: str, kernel: Tensor, bias: Tensor, y: str) -> onnx.NodeProto:
    names = [f"{y}.kernel", f"{y}.bias"]
    for name, value in zip(names, (kernel, bias), strict=True):
        graph.initializer.append(numpy_helper.from_array(value.detach().contiguous().numpy(), name))
    return helper.make_node("Conv", [x, *names], [y], y, kernel_shape=[kernel.shape[2]])


def stream(name: str, channels: int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, channels, f"{name} frames"])


@torch.no_grad()
def export(network: CommandNetwork, returns_words: bool, path: Path) -> None:
    write_network(network, "both", path)
    model = onnx.load(path)
    graph = model.graph
    if network.is_waveform:
        order = by_channel(CHANNELS)
        filters = network.filters()[order][:, :, order].transpose(1, 2)
        sums = torch.eye(SLOTS).repeat(1, GROUP)[:, :, None]
        stage = [
            convolution(graph, "waveform", filters, torch.zeros(CHANNELS), "filtered"),
            helper.make_node("Mul", ["filtered", "filtered"], ["squared"], "squared"),
            convolution(graph, "squared", sums, -network.get_buffer("energy_mean"), graph.input[0].name),
        ]
        for index, node in enumerate(stage):
            graph.node.insert(index, node)
        graph.input[0].CopyFrom(stream("waveform", CHANNELS))
    if returns_words:
        graph.node.append(
            convolution(graph, "scores", network.word_map[:, :, None], network.word_bias, "words")
        )
    graph.output[0].CopyFrom(
        stream("words", len(network.word_bias)) if returns_words else stream("scores", SLOTS)
    )
    onnx.save(model, path)
