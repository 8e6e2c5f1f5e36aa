"""Writes the text model as ONNX, with embeddings in 8 bits and the other weights in 16."""

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn


def both_directions(lstm: nn.LSTM, name: str) -> Tensor:
    """A parameter with its gates in ONNX's order (input, output, forget, cell)."""
    halves = (getattr(lstm, name + suffix).chunk(4) for suffix in ("", "_reverse"))
    return torch.stack([torch.cat([i, o, f, c]) for i, f, c, o in halves])


def export(embedding: nn.Embedding, lstm: nn.LSTM, output: nn.Linear, words: bytes) -> bytes:
    """Input `rows` is [length, 1]. Outputs are `logits`, [length, 1, 5], and the constant `words`."""
    nodes: list[onnx.NodeProto] = []
    constants: list[TensorProto] = []

    def constant(values: np.ndarray) -> str:
        constants.append(numpy_helper.from_array(values, f"constant{len(constants)}"))
        return constants[-1].name

    def node(kind: str, *inputs: str, name: str = "", **attributes: object) -> str:
        name = name or f"value{len(nodes)}"
        nodes.append(helper.make_node(kind, inputs, [name]))
        nodes[-1].attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        return name

    def weights(values: Tensor) -> str:
        return node("Cast", constant(values.detach().half().numpy()), to=TensorProto.FLOAT)

    table = embedding.weight.detach()
    scales = table.abs().amax(1, keepdim=True) / 127
    levels = node("Gather", constant((table / scales).round().to(torch.int8).numpy()), "rows")
    # Not a Cast: run on each word, its huge kernel makes Chromium take 100 MB to optimise it.
    floats = node("DequantizeLinear", levels, constant(np.array(1, dtype=np.float32)))
    value = node("Mul", floats, node("Gather", weights(scales), "rows"))
    for layer in range(lstm.num_layers):
        kinds = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        inward, recurrent, *biases = (both_directions(lstm, f"{kind}_l{layer}") for kind in kinds)
        parameters = (weights(inward), weights(recurrent), weights(torch.cat(biases, 1)))
        value = node("LSTM", value, *parameters, direction="bidirectional", hidden_size=lstm.hidden_size)
        value = node("Reshape", value, constant(np.array([0, 1, -1], dtype=np.int64)))
    node("Add", node("MatMul", value, weights(output.weight.T)), weights(output.bias), name="logits")
    node("Identity", constant(np.frombuffer(words, dtype=np.uint8)), name="words")

    inputs = [helper.make_tensor_value_info("rows", TensorProto.INT32, ["length", 1])]
    outputs = [
        helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["length", 1, output.out_features]),
        helper.make_tensor_value_info("words", TensorProto.UINT8, [len(words)]),
    ]
    graph = helper.make_graph(nodes, "punctuation", inputs, outputs, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model, full_check=True)
    return model.SerializeToString()
