"""Times LaBSE in PyTorch, a sentence at a time. encoder.py runs it in the peer's environment."""

import json
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer, logging


def main(labse, layers):
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    tokenizer = AutoTokenizer.from_pretrained(labse)
    model = AutoModel.from_pretrained(labse, num_hidden_layers=int(layers)).eval()

    @torch.inference_mode()
    def encode(tokens):
        model(**tokenizer(tokens, is_split_into_words=True, truncation=True, return_tensors="pt"))

    sentences = json.load(sys.stdin)
    encode(sentences[0])
    wall, cpu = time.perf_counter(), time.process_time()
    for tokens in sentences:
        encode(tokens)
    print(json.dumps([time.perf_counter() - wall, time.process_time() - cpu]))


if __name__ == "__main__":
    main(*sys.argv[1:])
