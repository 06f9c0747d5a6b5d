"""Puts the compiled game, its scripts and its page together as a folder of static files.

It reads the output of `cargo metadata` from standard input.
"""

import argparse
import base64
import hashlib
import json
import shutil
from pathlib import Path

from split import read_packages

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent


def digest(contents: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()


def filled(template: Path, values: dict[str, str]) -> bytes:
    text = template.read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace("{{" + name + "}}", value)
    return text.encode()


def site(own: dict[str, bytes]) -> dict[str, bytes]:
    """Every file by its path. A version's own files are in a folder named for all that it is made of."""
    shared = {f"icons/{icon.name}": icon.read_bytes() for icon in sorted((WEB / "icons").iterdir())}
    shared["manifest.webmanifest"] = (WEB / "manifest.webmanifest").read_bytes()
    templates = [(WEB / name).read_bytes() for name in ("index.html", "style.css", "service-worker.js")]
    folder = "v-" + hashlib.sha256(b"".join([*own.values(), *shared.values(), *templates])).hexdigest()[:12]

    sizes = {name: len(own[name]) for name in own if not name.endswith(".js")}
    page = {
        "folder": folder,
        "build": json.dumps({"folder": folder, "sizes": sizes}),
        "style": (WEB / "style.css").read_text(encoding="utf-8"),
        "logo": (ROOT / "assets/art/home/logo.svg").read_text(encoding="utf-8"),
    }
    files = shared | {f"{folder}/{name}": contents for name, contents in own.items()}
    files["index.html"] = filled(WEB / "index.html", page)
    build = json.dumps(
        {"folder": folder, "files": {name: digest(contents) for name, contents in files.items()}}
    )
    files["service-worker.js"] = filled(WEB / "service-worker.js", {"build": build.replace('"', '\\"')})
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", type=Path, help="the folder of the game's modules, data and scripts")
    parser.add_argument("output", type=Path, help="a folder, which is replaced")
    options = parser.parse_args()
    engine_script = (read_packages()["miniquad"] / "js/gl.js").read_bytes()
    parts = {file.name: file.read_bytes() for file in sorted(options.parts.iterdir())}
    files = site(parts | {"gl.js": engine_script})
    shutil.rmtree(options.output, ignore_errors=True)
    for name, contents in files.items():
        path = options.output / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)


if __name__ == "__main__":
    main()
