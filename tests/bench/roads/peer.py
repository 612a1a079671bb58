#!/usr/bin/python3
"""Times SciPy's Dijkstra from every member, then NumPy, on the cases that bench_roads wrote.

Usage: peer.py FOLDER [MEMBERS]. With MEMBERS, a larger group is timed on so many and scaled up.
"""
import json
import math
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

MEMBERS_AT_ONCE = 20  # each takes 8 bytes a junction


def read_graph(file: Path) -> csr_matrix:
    arcs = np.fromfile(file, np.uint32).reshape(-1, 3).astype(np.int64)
    size = arcs[:, :2].max() + 1
    arcs = arcs[np.argsort(arcs[:, 2])]
    _, cheapest = np.unique(arcs[:, 0] * size + arcs[:, 1], return_index=True)  # SciPy would add up parallel roads
    start, end, milliseconds = arcs[cheapest].T
    return csr_matrix((milliseconds / 60_000, (start, end)), (size, size))


def main(folder: Path, most_members: int | None) -> None:
    graph, cases = read_graph(folder / "arcs"), json.loads((folder / "cases.json").read_text())
    candidates = np.array(cases["candidates"])
    print("| group | members | question | explored | Likeness, ms | SciPy, ms | times as fast | same value |")
    for group in cases["groups"]:
        members, size, start = group["members"][:most_members], len(group["members"]), time.process_time()
        batches = (members[at : at + MEMBERS_AT_ONCE] for at in range(0, len(members), MEMBERS_AT_ONCE))
        trips = np.concatenate([dijkstra(graph, indices=batch)[:, candidates] for batch in batches])
        searching = time.process_time() - start
        for question in group["questions"]:
            count, start = math.ceil(question["phi"] * len(members)), time.process_time()
            nearest = trips if count == len(members) else np.partition(trips, count - 1, 0)[:count]
            best = (nearest.sum(0) if question["sum"] else nearest.max(0)).min()
            ms = (searching + time.process_time() - start) * 1000 * size / len(members)
            name = f"{'sum' if question['sum'] else 'max'}, φ = {question['phi']}"
            same = math.isclose(best, question["minutes"], rel_tol=1e-6) if len(members) == size else "not compared"
            print(f"| {group['shape']} | {size} | {name} | {question['explored']:.1%} | {question['ms']:.2f} | {ms:.1f} | {ms / question['ms']:.1f} | {same} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else None)
