"""Lattice-free MMI with some cross-entropy. Its gradient is a difference of posteriors, found by hand.

Tensors are frames x chunks x outputs, and the outputs are every unit's first frame, then its later frames.
"""

import numpy as np
import torch
from batches import CHUNK, TOLERANCE, Batch
from torch import Tensor

LOGIT_SCALE = 0.7
CROSS_ENTROPY = 0.2
LEAK = 0.02
BAND = 2 * TOLERANCE + 1


def numerator(logits: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """The outputs that the transcript allows at each frame, and their posteriors.

    A frame may belong to any phone that the alignment has within the tolerance, so only a band of phones
    around the aligned one is followed.
    """
    chunks, unit_count = len(batch.units), logits.shape[2] // 2
    chunk = np.arange(chunks)[:, None]
    phone = batch.is_first.cumsum(1)
    unit_of_phone = np.zeros((chunks, phone.shape[1] + BAND), np.int64)
    unit_of_phone[chunk, phone] = batch.units
    phone = phone.T[:, :, None]
    band = phone[TOLERANCE:-TOLERANCE] + np.arange(BAND) - TOLERANCE
    allowed = (band >= phone[:CHUNK]) & (band <= phone[-CHUNK:])
    units = unit_of_phone[chunk, band]
    outputs = torch.from_numpy(np.concatenate([units, units + unit_count], 2))
    likelihood = (LOGIT_SCALE * logits.gather(2, outputs).double()).exp().numpy()
    first, later = likelihood[..., :BAND] * allowed, likelihood[..., BAND:] * allowed

    # How many phones lie between place i of one frame's band and place j of the next one's.
    advance = (
        batch.is_first.T[TOLERANCE:-TOLERANCE, :, None, None] + np.arange(BAND) - np.arange(BAND)[:, None]
    )
    enter, stay = (advance == 1) * first[:, :, None], (advance == 0) * later[:, :, None]
    moves = enter + stay
    alpha, beta = np.ones((CHUNK, chunks, 1, BAND)), np.ones((CHUNK, chunks, BAND, 1))
    for t in range(1, CHUNK):
        forward, backward = alpha[t - 1] @ moves[t - 1], moves[-t] @ beta[-t]
        alpha[t] = forward / forward.sum(2, keepdims=True)
        beta[-t - 1] = backward / backward.sum(1, keepdims=True)
    posterior = np.concatenate([(alpha @ arcs)[:, :, 0] * beta[..., 0] for arcs in (enter, stay)], 2)
    return outputs, torch.from_numpy(posterior / posterior.sum(2, keepdims=True)).float()


def likelihoods(logits: Tensor) -> Tensor:
    logits = logits.float()
    return (LOGIT_SCALE * (logits - logits.amax(2, keepdim=True)).clamp(min=-40)).exp().to(torch.bfloat16)


def competing_gradient(logits: Tensor, paths: Tensor, log_prior: Tensor, weight: Tensor) -> Tensor:
    paths = paths.float()
    softmax = (logits.float() + log_prior).softmax(2)
    return ((LOGIT_SCALE * paths / paths.sum(2, keepdim=True) + CROSS_ENTROPY * softmax) * weight).to(
        logits.dtype
    )


class Loss:
    def __init__(self, bigram: Tensor, prior: Tensor, dtype: torch.dtype, compiled: bool) -> None:
        self.bigram = ((1 - LEAK) * bigram + LEAK / len(bigram)).to(dtype)
        self.reversed = self.bigram.T.contiguous()
        self.log_prior = prior.log()
        self.likelihoods = torch.compile(likelihoods, disable=not compiled)
        self.competing_gradient = torch.compile(competing_gradient, disable=not compiled)

    def denominator(self, logits: Tensor) -> Tensor:
        """The posteriors over all sequences of units, up to a factor for each frame."""
        likelihood = self.likelihoods(logits).to(logits.dtype)
        paths = torch.empty_like(likelihood)
        first, later = (half.unbind() for half in likelihood.chunk(2, 2))
        entered, stayed = (half.unbind() for half in paths.chunk(2, 2))
        alpha = torch.ones_like(first[0])
        for t in range(CHUNK):
            torch.mul(alpha @ self.bigram, first[t], out=entered[t])
            torch.mul(alpha, later[t], out=stayed[t])
            alpha = entered[t] + stayed[t]
            alpha *= alpha.sum(1, keepdim=True).reciprocal()
        beta = torch.ones_like(alpha)
        for t in reversed(range(CHUNK)):
            entered[t].mul_(beta)
            stayed[t].mul_(beta)
            beta = torch.addmm(beta * later[t], beta * first[t], self.reversed)
            beta *= beta.sum(1, keepdim=True).reciprocal()
        return paths

    def gradient(self, logits: Tensor, batch: Batch) -> tuple[Tensor, float]:
        """The gradient of the mean loss, and how likely free recognition finds the aligned output."""
        outputs, posterior = numerator(logits, batch)
        weight = batch.is_sure[:, :, None] / batch.is_sure.numel()
        paths = self.denominator(logits)
        agreement = float(
            (paths[::8].gather(2, outputs[::8]).mul(posterior[::8]).sum(2) / paths[::8].sum(2)).mean()
        )
        gradient = self.competing_gradient(logits, paths, self.log_prior, weight)
        gradient.scatter_add_(
            2, outputs, (-(LOGIT_SCALE + CROSS_ENTROPY) * posterior * weight).to(logits.dtype)
        )
        return gradient, agreement
