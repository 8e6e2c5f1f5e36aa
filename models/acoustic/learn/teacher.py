"""Transcribes one-sentence clips with Whisper.

Reads paths of raw 16 kHz 16-bit files from standard input, shortest first, and prints a JSON line for each.
"""

import json
import math
import sys

import numpy as np
import torch
from precision import fast_type
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-base.en"
BATCH = 32
MOST_TOKENS = 40
END, START, NO_TIMES = 50256, 50257, 50362
POSITIONS_PER_SECOND = 50


@torch.no_grad()
def main() -> None:
    torch.set_num_threads(1)
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL, dtype=fast_type()).eval()
    encoder = model.model.encoder
    positions = encoder.embed_positions.weight.data
    paths = sys.stdin.read().splitlines()
    for start in range(0, len(paths), BATCH):
        clips = [np.fromfile(path, np.int16) / 32768 for path in paths[start : start + BATCH]]
        # A short window costs a quarter of the usual 30 s, but Whisper then tends to say the clip twice.
        seconds = min(30, math.ceil(max(map(len, clips)) / 16000) + 1)
        encoder.config.max_source_positions = seconds * POSITIONS_PER_SECOND
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(
            positions[: seconds * POSITIONS_PER_SECOND]
        )
        mel = processor.feature_extractor(
            clips, sampling_rate=16000, max_length=seconds * 16000, return_tensors="pt"
        )
        encoded = encoder(mel.input_features.to(model.dtype))
        said: list[list[int]] = [[] for _ in clips]
        totals = [0.0] * len(clips)
        going = set(range(len(clips)))
        tokens, cache = torch.tensor([[START, NO_TIMES]] * len(clips)), None
        for _ in range(MOST_TOKENS):
            step = model(
                encoder_outputs=encoded, decoder_input_ids=tokens, past_key_values=cache, use_cache=True
            )
            best, tokens = step.logits[:, -1, : END + 1].float().log_softmax(-1).max(-1, keepdim=True)
            cache = step.past_key_values
            for row in list(going):
                token = int(tokens[row])
                repeats = said[row][:1] == [token] and processor.tokenizer.decode(said[row]).endswith(
                    (".", '"', "?")
                )
                if token == END or repeats:
                    going.remove(row)
                else:
                    said[row].append(token)
                    totals[row] += float(best[row])
            if not going:
                break
        for row, ids in enumerate(said):
            text = "" if row in going else processor.tokenizer.decode(ids, clean_up_tokenization_spaces=False)
            print(json.dumps({"text": text, "logProbability": totals[row] / max(1, len(ids))}), flush=True)


if __name__ == "__main__":
    main()
