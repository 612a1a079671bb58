"""Times each feature from start to result, as a command and in the window, beside a peer or a floor.

Usage: whole_waits.py PROGRAM MODELS DATA [scans] [albums] [tree] [searches]

DATA is as in docs/figures.md. It needs Debian's python3-numpy, python3-pil, python3-psutil, xvfb, xdotool,
libjpeg-turbo-progs, libheif-examples, libraw-bin, osmium-tool and gramps.
"""
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import inputs
from window import Window

PROGRAM, MODELS, DATA = (Path(argument).resolve() for argument in sys.argv[1:4])
PARTS = sys.argv[4:] or ["scans", "albums", "tree", "searches"]


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def likeness(verb: str, folder: Path, *more: object) -> list[str]:
    """Without a verb, it opens the window."""
    return [str(part) for part in (PROGRAM, *verb.split(), folder, "--library", f"{folder}.db", "--models", MODELS, *more)]


def seconds(work: Callable[[], object], undo: Callable[[], object] = lambda: None, runs: int = 3) -> float:
    """The least of some runs, by the clock."""
    times = []
    for _ in range(runs):
        undo()
        os.sync()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def for_each(files: Iterable[Path], command: Callable[[Path], tuple[object, ...]]) -> float:
    """A tool's time for all files, on all cores."""
    commands = [command(file) for file in files]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return seconds(lambda: list(pool.map(lambda each: run(*each), commands)))


def decoding(folder: Path) -> tuple[str, float]:
    return "`djpeg`, decoding alone", for_each(folder.rglob("*.[jJ][pP][gG]"), lambda file: ("djpeg", "-outfile", os.devnull, file))


def row(feature: str, given: str, command: float, window: float, peer: tuple[str, float]) -> None:
    print(f"| {feature} | {given} | {command:.2g} | {window:.2g} | {peer[0]} | {peer[1]:.2g} |", flush=True)


def forget(folder: Path) -> None:
    for file in folder.parent.glob(f"{folder.name}.db*"):
        shutil.rmtree(file) if file.is_dir() else file.unlink()


def first_scan(folder: Path) -> float:
    return seconds(lambda: run(*likeness("scan", folder)), lambda: forget(folder))


def opening(*command: object, undo: Callable[[], object] = lambda: None) -> float:
    times = []
    for _ in range(2):
        undo()
        with Window(*command) as window:
            times.append(window.opening)
    return min(times)


def time_scans(scratch: Path) -> None:
    def scan_row(name: str, given: str, peer: tuple[str, float]) -> float:
        folder = scratch / name
        command = first_scan(folder)
        row("first scan", given, command, opening(*likeness("", folder), undo=lambda: forget(folder)), peer)
        return command

    (nowhere := scratch / "nowhere.y4m").symlink_to(os.devnull)
    few = inputs.PHOTOS // 4
    scan_row("jpeg", f"{inputs.PHOTOS} JPEGs of 12 megapixels", decoding(scratch / "jpeg"))
    scan_row("heic", f"{few} copies of a phone's HEIC",
             ("`heif-convert`, decoding alone", for_each((scratch / "heic").iterdir(), lambda file: ("heif-convert", file, nowhere))))
    scan_row("raw", f"{few} RAW files without previews",
             ("`dcraw_emu -h`, decoding alone", for_each((scratch / "raw").iterdir(), lambda file: ("dcraw_emu", "-h", "-Z", "-", file))))
    run(*likeness("scan", scratch / "pages"))
    run(*likeness("export", scratch / "pages", "--format", "prints", "--out", scratch / "prints"))
    pages = len(list((scratch / "pages").rglob("*.jpg")))
    as_files = scan_row("pages", f"{pages} album pages", ("their prints, cut out already", first_scan(scratch / "prints")))
    scan_row("pdf", "the same in one PDF", ("the same as files", as_files))


def time_questions(folder: Path) -> None:
    """Leaves the people named, for the exports. The window's answers are taken back."""
    with open(DATA / "lifetimes/truth.csv", encoding="utf-8") as file:
        people = {Path(line["photo"]).stem: line["person"] for line in csv.DictReader(file)}
    asking = likeness("ask", folder, "--stdio", "--kinds", "who,which")
    given = f"{len(list(folder.iterdir()))} photos"

    def person(face: dict[str, str]) -> str:
        return people[Path(face["photo"]).stem]

    waits, start = [], time.perf_counter()
    with subprocess.Popen(asking, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        while (question := json.loads(process.stdout.readline()))["type"] == "question":
            waits.append(time.perf_counter() - start)
            if question["kind"] == "who":
                reply = {"answer": "name", "name": f"Relative {person(question['face'])}"}
            else:
                reply = {"answer": ["yes" if person(face) == person(question["person"][0]) else "no" for face in question["faces"]]}
            start = time.perf_counter()
            print(json.dumps({"id": question["id"], **reply}), file=process.stdin, flush=True)

    with Window(*likeness("", folder)) as window:
        window.press("q")
        window.press("alt+2")
        answers = [window.press("Left") for _ in range(7)]
        window.press(*["ctrl+z"] * len(answers))
    row("opening, to the first question", given, waits[0], opening(*likeness("", folder)),
        ("`likeness --version`", seconds(lambda: run(PROGRAM, "--version"))))
    with Window(*likeness("", folder)) as window:
        window.press("Escape")

    with open(folder.parent / "flushed", "wb", buffering=0) as file:
        flush = seconds(lambda: (file.write(bytes(4096)), os.fsync(file.fileno())))
    row("the next question, median", given, statistics.median(waits[1:]), statistics.median(answers), ("one write to the disk", flush))


def time_exports(folder: Path, fits_an_email: bool) -> None:
    out = folder.parent / "out"

    def clear() -> None:
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()

    def export_row(feature: str, kind: str, name: str, keys: list[str], peer: tuple[str, float]) -> None:
        command = seconds(lambda: run(*likeness("export", folder, "--format", kind, "--out", out / name)), clear)
        clear()
        with Window(*likeness("", folder)) as window:
            for key in ("ctrl+e", *keys):
                window.press(key)
            shown = window.enter(out / name)
        if not any(out.iterdir()):
            raise RuntimeError(f"The window did not write {feature}.")
        row(feature, f"{len(list(folder.iterdir()))} photos", command, shown, peer)

    export_row("the book", "book", "book.pdf", ["Return"], decoding(folder))
    export_row("the web album", "html", "album.html" if fits_an_email else "", ["alt+w", "Return"] + ["Tab", "space"] * (not fits_an_email), decoding(folder))
    export_row("copies", "copies", "", ["alt+c", "Return"], ("`cp`", seconds(lambda: run("cp", "-r", "--reflink=never", folder, out / "cp"), clear)))


def time_tree(folder: Path, people: int) -> None:
    inputs.make_tree(tree := folder.parent / "tree.ged", people)
    command = seconds(lambda: run(*likeness("tree", folder, "--import", tree)), lambda: subprocess.run(likeness("tree", folder, "--remove"), capture_output=True))
    run(*likeness("tree", folder, "--remove"))
    with Window(*likeness("", folder)) as window:
        window.press("alt+f", "i")
        shown = window.enter(tree)
    if b"Given1 " not in subprocess.check_output(likeness("tree", folder)):
        raise RuntimeError("The window did not import the tree.")
    gramps = ("env", f"GRAMPSHOME={folder.parent}", "gramps", "--create", people, "--import", tree)
    row("importing a tree", f"{people:,} people", command, shown, ("Gramps", seconds(lambda: run(*gramps), runs=1)))


def time_searches(scratch: Path) -> None:
    """The window's time is the sum of its waits: opening the file, accepting what it asks, and giving the group."""
    def exploring(file: Path, group_key: str, group: object, *accepting: str) -> float:
        with Window(PROGRAM, "--workspace", "explore", file) as window:
            waits = window.opening + window.press("Return") + window.press(group_key) + window.enter(group, accepting[0])
            return waits + sum(window.press(key) for key in accepting[1:])

    points, group, roads = scratch / "points.csv", scratch / "group.csv", DATA / "roads/liechtenstein.osm.pbf"
    inputs.make_points(group, 200, 0.1)
    for count in (10_000, 2_000_000):
        inputs.make_points(points, count)
        reading = seconds(lambda: run(sys.executable, "-c", f"import numpy; numpy.loadtxt({str(points)!r}, delimiter=',')"))
        row("a search", f"{count:,} points in CSV", seconds(lambda: run(PROGRAM, "search", "--data", points, "--query", group)),
            exploring(points, "ctrl+shift+o", group, "Return", "Return"), ("NumPy, reading alone", reading))
    towns = "Vaduz, Schaan, Balzers"
    filtering = ("osmium", "tags-filter", roads, "w/highway", "-f", "pbf,pbf_compression=none,add_metadata=false")
    row("a search on roads", "Liechtenstein", seconds(lambda: run(PROGRAM, "search", "--roads", roads, "--group", towns)),
        exploring(roads, "ctrl+t", towns, "ctrl+Return"), ("`osmium`, keeping the roads", seconds(lambda: run(*filtering))))


def main() -> None:
    print("| feature | input | command | window | peer or floor | its seconds |\n| --- | --- | ---: | ---: | --- | ---: |")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["LIKENESS_HOME"] = str(scratch / "home")
        inputs.make_photo_folders(DATA, scratch)
        if "scans" in PARTS:
            time_scans(scratch)
        for folder in (scratch / "jpeg", scratch / "portraits"):
            run(*likeness("scan", folder))
            if "albums" in PARTS:
                time_questions(folder)
                time_exports(folder, fits_an_email=folder.name == "jpeg")
        if "tree" in PARTS:
            time_tree(scratch / "portraits", 5_000)
        if "searches" in PARTS:
            time_searches(scratch)


if __name__ == "__main__":
    main()
