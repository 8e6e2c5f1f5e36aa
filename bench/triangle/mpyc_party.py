"""One of the benchmark's three MPyC processes. Party 0 has the weights, and party 1 the rows."""

import json
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from mpyc.runtime import mpc
from mpyc.sectypes import SecureArray


def numbers(texts: list[list[str]]) -> np.ndarray:
    return np.array([[int(text) for text in line] for line in texts], dtype=object)


async def main(task: dict[str, Any]) -> None:
    secint = mpc.SecInt(task["bits"])
    inputs = numbers(task["inputs"])
    matrices = [numbers(layer["weights"]) for layer in task["layers"]]
    await mpc.start()
    start, cpu = time.perf_counter(), time.process_time()

    def share(values: np.ndarray, owner: int) -> SecureArray:
        return mpc.input(secint.array(values if mpc.pid == owner else np.zeros_like(values)), senders=owner)

    wires = share(inputs, 1)
    for layer, matrix in zip(task["layers"], matrices, strict=True):
        sums = share(matrix, 0) @ wires[layer["columns"]]
        gates, products = layer["gates"], layer["products"]
        made = [wires]
        if gates:
            made.append(
                (1 - mpc.np_sgn(sums[:gates], l=layer["testBits"], LT=True)) * sums[gates : 2 * gates]
            )
        rest = 2 * gates
        if products:
            made.append(sums[rest : rest + products] * sums[rest + products : rest + 2 * products])
        for line, shift in enumerate(layer["shifts"], rest + 2 * products):
            made.append(mpc.np_trunc(sums[line : line + 1], f=shift))
        if len(made) > 1:
            wires = np.vstack(made)

    outputs = await mpc.output(sums[0], receivers=0)
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu
    await mpc.shutdown()
    codes = [int(output) >> task["shift"] for output in outputs] if mpc.pid == 0 else []
    print(json.dumps({"seconds": seconds, "cpuSeconds": cpu_seconds, "codes": codes}))


mpc.run(main(json.loads(Path(sys.argv[1]).read_text())))
