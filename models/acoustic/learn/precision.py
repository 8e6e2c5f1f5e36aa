import torch


def fast_type() -> torch.dtype:
    """Without the processor's help, bfloat16 is many times slower than float32."""
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
