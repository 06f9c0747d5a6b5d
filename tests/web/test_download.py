"""The download keeps to its budget."""

import gzip
import unittest

from hosting import BUILT

# A first visit takes touches before these have come.
LATE = ("pictures.wasm", "rest.bin", "service-worker.js", "icon-512.png", "maskable-432.png")


def download_bytes():
    """With gzip at its default level, which is what hosts use."""
    files = [file for file in BUILT.rglob("*") if file.is_file()]
    sizes = {file.name: len(gzip.compress(file.read_bytes(), 6)) for file in files}
    first = sum(size for name, size in sizes.items() if name not in LATE)
    return {"until_home": first, "everything": sum(sizes.values())}


class Download(unittest.TestCase):
    def test_its_size(self):
        sizes = download_bytes()
        self.assertLessEqual(sizes["until_home"], 3_000_000)
        self.assertLessEqual(sizes["everything"], 5_000_000)
