"""Times `likeness search` from start to answer: whole_process.py PROGRAM. Needs NumPy."""
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

RUNS = 3


def ring(size: int, radius: float) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, size, endpoint=False)
    return radius * np.column_stack([np.cos(angles), np.sin(angles)])


def inputs(chance: np.random.Generator) -> Iterator[tuple[str, np.ndarray, str, np.ndarray]]:
    size = 10_000_000
    clusters = chance.normal(size=(size, 2)) * 0.04 + chance.random((50, 2))[chance.integers(50, size=size)]
    yield "10 million in 50 clusters", clusters, "200 in one more", chance.random(2) + chance.normal(size=(200, 2)) * 0.08
    yield "2 million on a ring", ring(2_000_000, 0.4), "200 on a ring inside it", ring(200, 0.1)
    cloud = chance.normal(size=(300_100, 74)) / np.sqrt(np.arange(1, 75))
    yield "300,000 in 74 dimensions", cloud[100:], "100 spread as widely", cloud[:100]


def seconds(command: list[str | Path]) -> np.ndarray:
    """The processor's time and the clock's."""
    def used() -> tuple[float, float]:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()

    before = used()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return np.subtract(used(), before)


def main(program: str) -> None:
    print("Seconds of processor time, and in brackets by the clock; the least of", RUNS)
    print("| P | Q | brute force | exact | approx |")
    with tempfile.TemporaryDirectory() as folder:
        data, query = Path(folder, "p.npy"), Path(folder, "q.npy")
        for data_name, points, query_name, group in inputs(np.random.default_rng(1)):
            np.save(data, points)
            np.save(query, group)
            command = [program, "search", "--data", data, "--query", query, "--phi", "0.5", "--method"]
            times = [np.min([seconds(command + [method]) for _ in range(RUNS)], axis=0) for method in ("brute", "exact", "approx")]
            print("|", " | ".join([data_name, query_name] + ["%.2f (%.2f)" % tuple(pair) for pair in times]), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
