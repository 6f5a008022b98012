"""Puts the site together. Below its top, a file's address changes whenever its content does."""

import base64
import hashlib
import json
from pathlib import Path

from nineball.offline.site import pyodide
from nineball.offline.site.archives import LIBRARIES, Files, packed
from nineball.offline.site.pages import SERVICE_WORKER, page_files, top_files

_RUNTIME = {"loader": "pyodide.mjs", "runtime": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}


def site_files(runtime: Path, archives: dict[str, Files], licences: bytes) -> Files:
    """Every file of the site, given Pyodide's folder, the Python to import and its licences."""
    home = f"pyodide-{pyodide.VERSION}"
    paths = {part: f"{home}/{name}" for part, name in _RUNTIME.items()}
    files = {paths[part]: (runtime / name).read_bytes() for part, name in _RUNTIME.items()}
    for name, contents in archives.items():
        # Not .gz, which some hosts would have the browser inflate before it is counted.
        paths[name] = f"python/{name}-{_digest(contents)}.bin"
        files[paths[name]] = packed(contents)
    described = {name: {"path": path, "size": len(files[path])} for name, path in paths.items()}

    pages = {**page_files(), "licences.txt": licences}
    folder = f"app-{_digest({**files, **pages})}"
    files |= {f"{folder}/{path}": data for path, data in pages.items()}
    files |= top_files(
        {
            "folder": folder,
            "pyodide": home,
            "pyodideInfo": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"],
            "engine": {name: described[name] for name in (*_RUNTIME, "stdlib", "game")},
            "libraries": {
                module: described[group]
                for group, modules in LIBRARIES.items()
                for module in modules.values()
            },
        }
    )
    return files | {
        "service-worker.js": _service_worker(folder, files),
        "licences.txt": licences,
        ".nojekyll": b"",  # or GitHub Pages would leave some files out
    }


def _service_worker(folder: str, files: Files) -> bytes:
    hashes = {
        path: "" if path.endswith(".html") else _integrity(data)
        for path, data in sorted(files.items())
    }
    version = json.dumps({"folder": folder, "files": hashes})
    return f"globalThis.VERSION = {version};\n\n".encode() + SERVICE_WORKER.read_bytes()


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _digest(files: Files) -> str:
    listed = json.dumps({path: _integrity(data) for path, data in files.items()}, sort_keys=True)
    return hashlib.sha256(listed.encode()).hexdigest()[:12]
