"""Runs a job (see ../job.ts) from standard input on SEAL. Slots hold the plan's integers, at scale 1."""

import json
import math
import sys
import time
from collections import defaultdict
from typing import Any

import tenseal.sealapi as seal  # type: ignore[import-not-found, import-untyped, unused-ignore]

Layer = dict[str, Any]
# By sum and giant step: the input, the baby step and the diagonal of each product.
Sums = dict[tuple[int, int], list[tuple[int, int, seal.Plaintext]]]


def weights_of(term: dict[str, Any]) -> list[float] | list[complex]:
    """In SEAL's order of slots, weights stay an integer polynomial only if the sign of i alternates."""
    if "imaginary" not in term:
        return list(term["weights"])
    parts = enumerate(zip(term["weights"], term["imaginary"], strict=True), term["giant"])
    return [complex(real, -imaginary if place % 2 else imaginary) for place, (real, imaginary) in parts]


class Peer:
    def __init__(self, degree: int, primes: list[int], steps: set[int]) -> None:
        parameters = seal.EncryptionParameters(seal.SCHEME_TYPE.CKKS)
        parameters.set_poly_modulus_degree(degree)
        parameters.set_coeff_modulus([seal.Modulus(prime) for prime in primes])
        context = seal.SEALContext(parameters, True, seal.SEC_LEVEL_TYPE.TC128)
        self.slots = degree // 2
        self.primes = primes
        self.levels = {}
        data = context.first_context_data()
        while data is not None:
            self.levels[data.chain_index() + 1] = data.parms_id()
            data = data.next_context_data()

        generator = seal.KeyGenerator(context)
        self.relin_keys = seal.RelinKeys()
        generator.create_relin_keys(self.relin_keys)
        self.galois_keys = seal.GaloisKeys()
        rotations = [pow(3, step, 2 * degree) for step in steps if step]
        generator.create_galois_keys([*rotations, 2 * degree - 1], self.galois_keys)
        self.encoder = seal.CKKSEncoder(context)
        self.evaluator = seal.Evaluator(context)
        self.encryptor = seal.Encryptor(context, generator.secret_key())
        self.decryptor = seal.Decryptor(context, generator.secret_key())

    def encode(self, period: list[float] | list[complex], level: int, scale: float = 1.0) -> seal.Plaintext:
        plain = seal.Plaintext()
        self.encoder.encode(period * (self.slots // len(period)), self.levels[level], scale, plain)
        return plain

    def encrypt(self, slots: list[float], level: int) -> seal.Ciphertext:
        encrypted = seal.Ciphertext()
        self.encryptor.encrypt_symmetric(self.encode(slots, level), encrypted)
        return encrypted

    def decrypt(self, encrypted: seal.Ciphertext) -> list[float]:
        plain = seal.Plaintext()
        self.decryptor.decrypt(encrypted, plain)
        return list(self.encoder.decode_double(plain))

    def rotate(self, x: seal.Ciphertext, step: int) -> seal.Ciphertext:
        if step == 0:
            return x
        rotated = seal.Ciphertext()
        self.evaluator.rotate_vector(x, step, self.galois_keys, rotated)
        return rotated

    def linear(self, sums: Sums, babies: list[dict[int, seal.Ciphertext]]) -> list[seal.Ciphertext]:
        z: dict[int, seal.Ciphertext] = {}
        product = seal.Ciphertext()
        for (target, giant), terms in sums.items():
            total = seal.Ciphertext()
            for index, (source, baby, diagonal) in enumerate(terms):
                self.evaluator.multiply_plain(babies[source][baby], diagonal, product if index else total)
                if index:
                    self.evaluator.add_inplace(total, product)
            total = self.rotate(total, giant)
            if target in z:
                self.evaluator.add_inplace(z[target], total)
            else:
                z[target] = total
        return [z[target] for target in sorted(z)]

    def separate(self, total: seal.Ciphertext, minus_i: seal.Plaintext) -> list[seal.Ciphertext]:
        conjugate, real = seal.Ciphertext(), seal.Ciphertext()
        self.evaluator.complex_conjugate(total, self.galois_keys, conjugate)
        self.evaluator.add(total, conjugate, real)
        self.evaluator.sub_inplace(total, conjugate)
        self.evaluator.multiply_plain_inplace(total, minus_i)
        return [real, total]

    def time_layer(
        self, layer: Layer, x: list[seal.Ciphertext], is_last: bool, repeats: int
    ) -> tuple[list[seal.Ciphertext], float]:
        level, carry = layer["level"], layer.get("carryStep")
        sums: Sums = defaultdict(list)
        for term in layer["terms"]:
            diagonal = self.encode(weights_of(term), level, float(self.primes[level - 1]))
            if not diagonal.is_zero():  # SEAL refuses to multiply by zero.
                sums[term["sum"], term["giant"]].append((term["input"], term["baby"], diagonal))
        biases = [self.encode(bias, level - 1) for bias in layer["biases"]]
        minus_i = self.encode([-1j, 1j], level)
        steps = {*layer["babySteps"], carry or 0}

        best = math.inf
        for _ in range(repeats):
            started = time.process_time()
            babies = [{step: self.rotate(source, step) for step in steps} for source in x]
            z = self.linear(sums, babies)
            if layer["isPaired"]:
                z = [part for total in z for part in self.separate(total, minus_i)]
            for output, value in enumerate(z):
                self.evaluator.rescale_to_next_inplace(value)
                self.evaluator.add_plain_inplace(value, biases[output])
                if not is_last:
                    self.evaluator.square_inplace(value)
                    self.evaluator.relinearize_inplace(value, self.relin_keys)
                if carry is not None:
                    carried = seal.Ciphertext()
                    self.evaluator.mod_switch_to_next(babies[output][carry], carried)
                    self.evaluator.add_inplace(value, carried)
            best = min(best, time.process_time() - started)
        return z, 1000 * best


def main() -> None:
    job = json.load(sys.stdin)
    layers = job["layers"]
    steps = {
        step
        for layer in layers
        for step in [*layer["babySteps"], *layer["giantSteps"], layer.get("carryStep", 0)]
    }
    peer = Peer(job["degree"], job["primes"], steps)
    x = [peer.encrypt(slots, layers[0]["level"]) for slots in job["input"]]
    layer_ms = []
    for layer in layers:
        x, ms = peer.time_layer(layer, x, layer is layers[-1], job["repeats"])
        layer_ms.append(ms)
    bits = math.log2(math.prod(job["primes"]))
    print(json.dumps({"layerMs": layer_ms, "modulusBits": bits, "output": [peer.decrypt(z) for z in x]}))


if __name__ == "__main__":
    main()
