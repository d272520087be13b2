"""Backs a project up and restores it, in a home of its own. The project is only read."""

import argparse
import os
import resource
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from models.store.backups import back_up, restore


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    project, steps = parser.parse_args().project, []

    def note(stage, done, total):
        if stage == "Copying":
            steps.append(time.process_time())

    with tempfile.TemporaryDirectory() as home:
        os.environ["SANGAM_HOME"] = home
        start = time.process_time()
        made = back_up(project, "manual", note)
        middle = time.process_time()
        restore(made.file, Path(home, "restored.sangam"))
        end = time.process_time()
    longest = max((after - before for before, after in pairwise(steps)), default=0)
    print(f"{project.stat().st_size / 1e6:,.0f} MB, backed up in {made.size / 1e6:,.0f} MB")
    print(f"CPU seconds: copying {steps[-1] - start:.1f}, in all {middle - start:.1f}")
    print(f"The longest step with a read lock: {longest * 1000:.1f} CPU ms")
    print(f"Restoring: {end - middle:.1f} CPU seconds")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
