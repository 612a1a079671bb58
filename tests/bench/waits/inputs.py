"""Makes the files that the waits are timed on."""
import shutil
from pathlib import Path

import numpy as np
from PIL import Image, TiffImagePlugin

PHOTOS, SIZE = 48, (3000, 4000)
CHANCE = np.random.default_rng(1)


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


def make_photo_folders(data: Path, scratch: Path) -> None:
    jpeg, heic, raw, pdf, pages = (scratch / name for name in ("jpeg", "heic", "raw", "pdf", "pages"))
    for folder in (jpeg, heic, raw, pdf):
        folder.mkdir()
    phones = (data / "formats/immich-test-assets/IMG_2682.heic").read_bytes()
    for number, portrait in enumerate(sorted((data / "lifetimes/photos").iterdir())[:PHOTOS]):
        picture = camera_picture(portrait)
        picture.save(jpeg / f"{portrait.stem}.jpg", quality=92)
        if number < PHOTOS // 4:
            save_as_dng(picture, raw / f"{number}.dng")
            # A box of padding makes each copy another file.
            (heic / f"{number}.heic").write_bytes(phones + b"\0\0\0\x09free" + bytes([number]))
    shutil.copytree(data / "pages/photos", pages)
    leaves = sorted(file for file in pages.rglob("*") if file.suffix.lower() == ".jpg")
    first, *rest = (Image.open(leaf) for leaf in leaves)
    first.save(pdf / "album.pdf", save_all=True, append_images=rest, resolution=150, quality=90)
    shutil.copytree(data / "lifetimes/photos", scratch / "portraits")


def make_tree(path: Path, people: int) -> None:
    lines = ["0 HEAD", "1 GEDC", "2 VERS 5.5.1", "1 CHAR UTF-8"]
    for child in range(1, people):
        lines += [f"0 @I{child}@ INDI", f"1 NAME Given{child % 700} /Family{child // 9}/", "1 BIRT", f"2 DATE {2000 - 28 * child.bit_length()}"]
        lines += [f"1 FAMC @F{child}@"] * (2 * child + 1 < people) + [f"1 FAMS @F{child // 2}@"] * (child > 1)
    for child in range(1, people // 2):
        lines += [f"0 @F{child}@ FAM", f"1 HUSB @I{2 * child}@", f"1 WIFE @I{2 * child + 1}@", f"1 CHIL @I{child}@"]
    path.write_text("\n".join([*lines, "0 TRLR", ""]))


def make_points(path: Path, count: int, width: float = 1) -> None:
    np.savetxt(path, CHANCE.random((count, 2)) * width, "%.7f", ",")
