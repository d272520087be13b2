"""Fuzzes each parser for some seconds of processor time, and lists what crashed or was slow."""

import argparse
import tempfile
import time
import traceback
from pathlib import Path

from rules.engine import Engine
from tests.fuzzing import PARSERS, mutated, try_input

SLOW_SECONDS = 0.2


def fuzz(name, seconds, first_seed, folder, engine):
    sample, found = PARSERS[name].sample, {}
    try_input(name, sample, folder, engine)
    end, count = time.process_time() + seconds, 0
    while (start := time.process_time()) < end:
        seed, count = first_seed + count, count + 1
        try:
            try_input(name, mutated(sample, seed), folder, engine)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            found.setdefault(f"{place.filename}:{place.lineno}", f"seed {seed}, {error!r:.100}")
        if (spent := time.process_time() - start) > SLOW_SECONDS:
            found[f"seed {seed}"] = f"{spent:.1f} s"
    print(f"{name}: {count:,} inputs, {len(found)} findings", flush=True)
    for place, what in found.items():
        print(f"    {place}: {what}")
    return bool(found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("names", nargs="*", choices=PARSERS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Engine() as engine:
        names = options.names or PARSERS
        failed = [fuzz(it, options.seconds, options.seed, Path(folder), engine) for it in names]
    raise SystemExit(any(failed))


if __name__ == "__main__":
    main()
