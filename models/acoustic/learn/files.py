"""The network as ONNX, and the client's map as bare numbers."""

from pathlib import Path

import numpy as np
import onnx
import torch
from network import CONTEXT, SLOTS, Network, Staircase
from onnx import TensorProto, helper, numpy_helper
from quantise import Quantiser, nearest, pack
from torch import Tensor

NORM_PARTS = ("weight", "bias", "running_mean", "running_var")


def by_channel(count: int) -> Tensor:
    """For each channel of the ONNX network, its row in training."""
    return torch.arange(count).view(SLOTS, -1).T.flatten()


@torch.no_grad()
def write_network(network: Network, feature_set: str, path: Path) -> None:
    for layer in (*network.hidden, network.output):
        layer.quantiser.is_finished = True
    nodes: list[onnx.NodeProto] = []
    constants: list[TensorProto] = []

    def constant(name: str, value: Tensor) -> str:
        constants.append(numpy_helper.from_array(value.detach().contiguous().numpy(), name))
        return name

    def node(operator: str, inputs: list[str], output: str) -> str:
        nodes.append(helper.make_node(operator, inputs, [output], output))
        return output

    def stored(name: str, value: Tensor, quantiser: Quantiser, group: str) -> str:
        """Quantised values go in as levels and packed indices, with the nodes that unpack them."""
        if group not in quantiser.levels:
            return constant(name, value)
        levels = quantiser.levels[group]
        fields, packed = pack(nearest(value, levels), quantiser.bits)
        wide = node("Cast", [constant(f"{name}.indices", packed)], f"{name}.bytes")
        nodes[-1].attribute.append(helper.make_attribute("to", TensorProto.INT64))
        indices = node("Gather", [constant(f"{name}.fields", fields), wide], f"{name}.unpacked")
        flat = node("Gather", [constant(f"{name}.levels", levels), indices], f"{name}.values")
        return node("Reshape", [flat, constant(f"{name}.shape", torch.tensor(value.shape))], name)

    def convolve(layer: Staircase, name: str, x: str, output: str, *bias: str) -> str:
        kernel = layer.dense()[by_channel(layer.shape.outputs)][:, :, by_channel(layer.shape.inputs)]
        node(
            "Conv",
            [x, stored(f"{name}.kernel", kernel.transpose(1, 2), layer.quantiser, "weights"), *bias],
            output,
        )
        nodes[-1].attribute.append(helper.make_attribute("kernel_shape", [layer.shape.kernel]))
        return output

    # model.ts reads the feature set from the input's name.
    x = input_name = "features" if feature_set == "both" else feature_set
    for index, (layer, norm) in enumerate(zip(network.hidden, network.norms, strict=True)):
        name, shape = f"layer{index + 1}", layer.shape
        gain, bias, mean, variance = (getattr(norm, part)[by_channel(shape.outputs)] for part in NORM_PARTS)
        statistics = [
            constant(f"{name}.weight", gain),
            stored(f"{name}.bias", layer.quantiser("biases", bias), layer.quantiser, "biases"),
            constant(f"{name}.running_mean", mean),
            constant(f"{name}.running_var", variance),
        ]
        z = node("BatchNormalization", [convolve(layer, name, x, f"{name}.sums"), *statistics], f"{name}.z")
        if network.activation == "relu":
            h = node("Relu", [z], f"{name}.h")
        else:
            quarter = node("Mul", [z, constant(f"{name}.quarter", torch.tensor(0.25))], f"{name}.scaled")
            factor = node("Add", [quarter, constant(f"{name}.half", torch.tensor(0.5))], f"{name}.factor")
            h = node("Mul", [z, factor], f"{name}.h")
        if shape.skip is not None:
            bounds = {"start": shape.skip, "end": shape.skip + 1 - shape.kernel, "axis": 2}
            limits = [constant(f"{name}.{key}", torch.tensor([value])) for key, value in bounds.items()]
            h = node("Add", [h, node("Slice", [x, *limits], f"{name}.skip")], f"{name}.out")
        x = h
    quantiser = network.output.quantiser
    output_bias = stored("output.bias", quantiser("biases", network.output_bias), quantiser, "biases")
    convolve(network.output, "output", x, "scores", output_bias)

    features = helper.make_tensor_value_info(input_name, TensorProto.FLOAT, [1, SLOTS, "frames"])
    scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, [1, SLOTS, f"frames - {CONTEXT}"])
    graph = helper.make_graph(nodes, "acoustic", [features], [scores], constants)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), path)


def read_tensors(path: Path) -> dict[str, Tensor]:
    saved = {
        tensor.name: torch.tensor(numpy_helper.to_array(tensor))
        for tensor in onnx.load(path).graph.initializer
    }
    for name in [key.removesuffix(".levels") for key in saved if key.endswith(".levels")]:
        levels, fields, packed, shape = (
            saved[f"{name}.{part}"] for part in ("levels", "fields", "indices", "shape")
        )
        saved[name] = levels[fields[packed.long()]].view(shape.tolist())
    return saved


def read_width(path: Path) -> int:
    return len(read_tensors(path)["layer1.kernel"])


@torch.no_grad()
def read_network(network: Network, path: Path) -> str:
    """Takes the weights of a network that `write_network` wrote, and returns the activation that it had.

    A wider network starts with the same scores: its extra channels are random, and the rest ignore them.
    """
    saved = read_tensors(path)
    layers = {f"layer{index + 1}": layer for index, layer in enumerate(network.hidden)} | {
        "output": network.output
    }
    for name, layer in layers.items():
        kernel = saved[f"{name}.kernel"].transpose(1, 2)
        shape = layer.shape
        rows, columns = by_channel(shape.outputs)[: len(kernel)], by_channel(shape.inputs)[: kernel.shape[2]]
        dense = torch.randn(shape.outputs, shape.kernel, shape.inputs) * kernel[kernel != 0].std()
        dense[rows] = dense.new_zeros(len(rows), *dense.shape[1:]).index_copy(2, columns, kernel)
        layer.load_dense(dense)
    for index, norm in enumerate(network.norms):
        for part in NORM_PARTS:
            values = saved[f"layer{index + 1}.{part}"]
            getattr(norm, part)[by_channel(network.width)[: len(values)]] = values
    network.output_bias.data = saved["output.bias"]
    return "square" if "layer1.quarter" in saved else "relu"


def write_map(network: Network, path: Path) -> None:
    """Rows go from training's order (first frames, then later frames) to the codebook's (unit by unit)."""
    rows = torch.arange(len(network.map_bias)).view(2, -1).T.flatten()
    torch.cat([network.map_weight[rows].flatten(), network.map_bias[rows]]).detach().numpy().tofile(path)


def read_map(network: Network, path: Path) -> None:
    count = len(network.map_bias)
    weights, bias = torch.from_numpy(np.fromfile(path, np.float32)).split([count * SLOTS, count])
    rows = torch.arange(count).view(-1, 2).T.flatten()
    network.map_weight.data, network.map_bias.data = weights.view(count, SLOTS)[rows], bias[rows]
