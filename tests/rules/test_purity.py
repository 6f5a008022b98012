import ast
from pathlib import Path

import nineball.rules

PURE = {"collections", "dataclasses", "enum", "functools", "itertools", "operator", "re", "typing"}


def test_the_engine_imports_only_pure_parts_of_the_standard_library():
    imported = set()
    for file in Path(nineball.rules.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name.split(".")[0] for name in imported if not name.startswith("nineball.rules")}
    assert outside == PURE
