"""Runs a network of dense layers and squares on TenSEAL. Reads its job on standard input, and prints JSON.

Both methods use N = 8192, the smallest ring that holds the network, symmetric encryption and one thread.
"""

import json
import sys
import time
from typing import Any

import numpy as np
import tenseal as ts

# Scores are sent at this fraction of their size, so that they fit under the last prime.
SHRINK = 1 / 32


def run(job: dict[str, Any], *, spread: bool) -> dict[str, Any]:
    """With `spread`, the client repeats each pixel, which turns the first layer's 64 rotations into 6."""
    layers = [(np.array(layer["weights"]).T, np.array(layer["biases"])) for layer in job["layers"]]
    layers[-1] = (layers[-1][0] * SHRINK, layers[-1][1] * SHRINK)
    levels = 2 * len(layers) - 1 + spread
    bits = (218 - 8) // (levels + 2)
    outer = (218 - bits * levels) // 2
    context = ts.context(
        ts.SCHEME_TYPE.CKKS,
        8192,
        coeff_mod_bit_sizes=[outer, *[bits] * levels, outer],
        encryption_type=ts.ENCRYPTION_TYPE.SYMMETRIC,
        n_threads=1,
    )
    context.global_scale = 2**bits
    context.generate_galois_keys()
    context.generate_relin_keys()
    inputs, width = layers[0][0].shape
    # A plain bias reaches only a vector's first copy, and mm reads past that. An encrypted one reaches all.
    prepared = [
        (ts.plain_tensor(weights), ts.ckks_vector(context, biases.tolist())) for weights, biases in layers
    ]
    flat = layers[0][0].flatten().tolist()

    outputs, milliseconds = [], []
    for sample in job["samples"]:
        started = time.perf_counter()
        x = ts.ckks_vector(context, np.repeat(sample, width).tolist() if spread else sample)
        for index, (weights, biases) in enumerate(prepared):
            if index > 0:
                x.square_()
            if index == 0 and spread:
                x.mul_(flat).enc_matmul_plain_([1.0] * inputs, width)
            else:
                x.mm_(weights)
            x.add_(biases)
        outputs += [score / SHRINK for score in x.decrypt()]
        milliseconds.append(1000 * (time.perf_counter() - started))
    return {"outputs": outputs, "milliseconds": milliseconds}


request = json.load(sys.stdin)
methods = {"enc_matmul_plain first": True, "mm throughout": False}
json.dump({name: run(request, spread=spread) for name, spread in methods.items()}, sys.stdout)
