"""Times each feature as a whole process, beside a peer or a floor: whole_waits.py PROGRAM MODELS DATA.

DATA is as in docs/figures.md. It needs Debian's python3-numpy, python3-pil, libjpeg-turbo-progs,
libheif-examples, libraw-bin, osmium-tool and gramps.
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

import numpy as np
from PIL import Image, TiffImagePlugin

PROGRAM, MODELS, DATA = (Path(argument).resolve() for argument in sys.argv[1:])
PHOTOS, SIZE = 48, (3000, 4000)
CHANCE = np.random.default_rng(1)


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def likeness(verb: str, folder: Path, *more: object) -> list[str]:
    return [str(part) for part in (PROGRAM, verb, folder, "--library", f"{folder}.db", "--models", MODELS, *more)]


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


def row(feature: str, given: str, took: float, peer: str, peer_took: float) -> None:
    print(f"| {feature} | {given} | {took:.2g} | {peer} | {peer_took:.2g} |", flush=True)


def first_scan(folder: Path) -> float:
    def forget() -> None:
        for file in folder.parent.glob(f"{folder.name}.db*"):
            shutil.rmtree(file) if file.is_dir() else file.unlink()

    return seconds(lambda: run(*likeness("scan", folder)), forget)


def camera_picture(portrait: Path) -> Image.Image:
    """A portrait of 12 megapixels, with a sensor's noise so that its file is as long as a camera's."""
    picture = Image.open(portrait).convert("RGB").resize(SIZE, Image.BICUBIC)
    noise = CHANCE.integers(-6, 7, (SIZE[1], SIZE[0], 1), dtype=np.int16)
    return Image.fromarray((np.asarray(picture) + noise).clip(0, 255).astype(np.uint8))


def save_as_dng(picture: Image.Image, path: Path) -> None:
    """The slow kind of RAW file, which has no preview."""
    light = (np.asarray(picture, np.float32) / 255) ** 2.2 * 65535
    mosaic = light[:, :, 1].copy()
    mosaic[::2, ::2], mosaic[1::2, 1::2] = light[::2, ::2, 0], light[1::2, 1::2, 2]
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    for tag, kind, value in ((271, 2, "Invented"), (272, 2, "Camera"), (33421, 3, (2, 2)), (33422, 1, b"\0\1\1\2"), (50706, 1, b"\1\4\0\0")):
        tags.tagtype[tag], tags[tag] = kind, value
    Image.fromarray(mosaic.astype(np.uint16)).save(path, "TIFF", tiffinfo=tags)
    # Pillow always calls one channel grey, where DNG wants "colour filter array".
    entry = b"\x06\x01\x03\x00\x01\x00\x00\x00"
    path.write_bytes(path.read_bytes().replace(entry + b"\x01\x00", entry + (32803).to_bytes(2, "little"), 1))


def time_scans(scratch: Path) -> None:
    jpeg, heic, raw, pdf, pages = (scratch / name for name in ("jpeg", "heic", "raw", "pdf", "pages"))
    for folder in (jpeg, heic, raw, pdf):
        folder.mkdir()
    phones = (DATA / "formats/immich-test-assets/IMG_2682.heic").read_bytes()
    for number, portrait in enumerate(sorted((DATA / "lifetimes/photos").iterdir())[:PHOTOS]):
        picture = camera_picture(portrait)
        picture.save(jpeg / f"{portrait.stem}.jpg", quality=92)
        if number < PHOTOS // 4:
            save_as_dng(picture, raw / f"{number}.dng")
            # A box of padding makes each copy another file.
            (heic / f"{number}.heic").write_bytes(phones + b"\0\0\0\x09free" + bytes([number]))
    shutil.copytree(DATA / "pages/photos", pages)
    leaves = sorted(file for file in pages.rglob("*") if file.suffix.lower() == ".jpg")
    first, *rest = (Image.open(leaf) for leaf in leaves)
    first.save(pdf / "album.pdf", save_all=True, append_images=rest, resolution=150, quality=90)

    def decoding(files: Iterable[Path]) -> float:
        return for_each(files, lambda file: ("djpeg", "-outfile", os.devnull, file))

    (nowhere := scratch / "nowhere.y4m").symlink_to(os.devnull)
    row("first scan", f"{PHOTOS} JPEGs of 12 megapixels", first_scan(jpeg), "`djpeg`, decoding alone", decoding(jpeg.iterdir()))
    row("first scan", f"{PHOTOS // 4} copies of a phone's HEIC", first_scan(heic), "`heif-convert`, decoding alone",
        for_each(heic.iterdir(), lambda file: ("heif-convert", file, nowhere)))
    row("first scan", f"{PHOTOS // 4} RAW files without previews", first_scan(raw), "`dcraw_emu -h`, decoding alone",
        for_each(raw.iterdir(), lambda file: ("dcraw_emu", "-h", "-Z", "-", file)))
    as_files = first_scan(pages)
    row("first scan", f"{len(leaves)} album pages", as_files, "`djpeg`, decoding alone", decoding(leaves))
    row("first scan", "the same in one PDF", first_scan(pdf), "the same as files", as_files)


def time_questions(folder: Path) -> None:
    """Leaves the people named, for the exports."""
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
    row("opening, to the first question", given, waits[0], "`likeness --version`", seconds(lambda: run(PROGRAM, "--version")))

    with open(folder.parent / "flushed", "wb", buffering=0) as file:
        flush = seconds(lambda: (file.write(bytes(4096)), os.fsync(file.fileno())))
    row("the next question, median", given, statistics.median(waits[1:]), "one write to the disk", flush)


def time_exports(folder: Path) -> None:
    out = folder.parent / "out"

    def clear() -> None:
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()

    def export(kind: str, name: str) -> float:
        return seconds(lambda: run(*likeness("export", folder, "--format", kind, "--out", out / name)), clear)

    given = f"{len(list(folder.iterdir()))} photos"
    decoding = for_each(folder.iterdir(), lambda file: ("djpeg", "-outfile", os.devnull, file))
    row("the book", given, export("book", "book.pdf"), "`djpeg`, decoding alone", decoding)
    row("the web album", given, export("html", "album.html"), "`djpeg`, decoding alone", decoding)
    row("copies", given, export("copies", "copies"), "`cp`", seconds(lambda: run("cp", "-r", "--reflink=never", folder, out / "cp"), clear))


def time_tree(folder: Path, people: int) -> None:
    lines = ["0 HEAD", "1 GEDC", "2 VERS 5.5.1", "1 CHAR UTF-8"]
    for child in range(1, people):
        lines += [f"0 @I{child}@ INDI", f"1 NAME Given{child % 700} /Family{child // 9}/", "1 BIRT", f"2 DATE {2000 - 28 * child.bit_length()}"]
        lines += [f"1 FAMC @F{child}@"] * (2 * child + 1 < people) + [f"1 FAMS @F{child // 2}@"] * (child > 1)
    for child in range(1, people // 2):
        lines += [f"0 @F{child}@ FAM", f"1 HUSB @I{2 * child}@", f"1 WIFE @I{2 * child + 1}@", f"1 CHIL @I{child}@"]
    (tree := folder.parent / "tree.ged").write_text("\n".join([*lines, "0 TRLR", ""]))
    gramps = ("env", f"GRAMPSHOME={folder.parent}", "gramps", "--create", people, "--import", tree)
    row("importing a tree", f"{people:,} people", seconds(lambda: run(*likeness("tree", folder, "--import", tree)), runs=1), "Gramps",
        seconds(lambda: run(*gramps), runs=1))


def time_searches(scratch: Path) -> None:
    points, group, roads = scratch / "points.csv", scratch / "group.csv", DATA / "roads/liechtenstein.osm.pbf"
    np.savetxt(group, CHANCE.random((200, 2)) / 10, "%.7f", ",")
    for count in (10_000, 2_000_000):
        np.savetxt(points, CHANCE.random((count, 2)), "%.7f", ",")
        row("a search", f"{count:,} points in CSV", seconds(lambda: run(PROGRAM, "search", "--data", points, "--query", group)),
            "NumPy, reading alone", seconds(lambda: run(sys.executable, "-c", f"import numpy; numpy.loadtxt({str(points)!r}, delimiter=',')")))
    row("a search on roads", "Liechtenstein", seconds(lambda: run(PROGRAM, "search", "--roads", roads, "--group", "Vaduz, Schaan, Balzers")),
        "`osmium`, reading alone", seconds(lambda: run("osmium", "fileinfo", "-e", roads)))


def main() -> None:
    print("| feature | input | seconds | peer or floor | its seconds |\n| --- | --- | ---: | --- | ---: |")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["LIKENESS_HOME"] = str(scratch / "home")
        time_scans(scratch)
        portraits = Path(shutil.copytree(DATA / "lifetimes/photos", scratch / "portraits"))
        run(*likeness("scan", portraits))
        for folder in (scratch / "jpeg", portraits):
            time_questions(folder)
            time_exports(folder)
        time_tree(portraits, 5_000)
        time_searches(scratch)


if __name__ == "__main__":
    main()
