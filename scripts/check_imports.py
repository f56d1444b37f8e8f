"""Fails if the Rust files or folders of a crate import each other in a cycle.

    python scripts/check_imports.py [SOURCE_FOLDER ...]

A file depends on the file that defines each name that it uses, wherever that name is re-exported. A folder depends on
what its files do. A method is called without an import, so a type's `impl` blocks must be in the type's own file.
Tests are left out.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A module's or an item's path from the crate's root.
ItemPath = tuple[str, ...]

COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|\br(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL)
INLINE_TESTS = re.compile(r"^#\[cfg\(test\)\]\s*mod \w+ \{.*?^\}", re.DOTALL | re.MULTILINE)
VISIBILITY = re.compile(r"\bpub\([^)]*\)")
USE = re.compile(r"(?P<public>\bpub\s+)?\buse\s+(?P<tree>[^;]+);")
QUALIFIED_NAME = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
TYPE_DEFINITION = re.compile(r"\b(?:struct|enum|union)\s+(\w+)")
INHERENT_IMPL = re.compile(r"^\s*impl(?:<[^{]*?>)?\s+(?:\w+::)*(\w+)(?:<[^{\s]*(?:, [^{\s]*)*>)?\s*\{", re.MULTILINE)


@dataclass
class Module:
    file: Path
    # Without comments, literals, tests and `use` statements.
    code: str
    # What each name that a `use` brings in stands for, as written.
    aliases: dict[str, ItemPath] = field(default_factory=dict)
    # The paths of the `use` statements that are no re-exports.
    imports: list[ItemPath] = field(default_factory=list)


def expand(tree: str) -> Iterator[tuple[str, ItemPath]]:
    """Each name and path in a `use` tree such as `a::{b, c::{self, d as e}}`."""
    prefixes: list[list[str]] = [[]]
    for text, mark in re.findall(r"([^{},]*)([{},]|$)", tree):
        written, _, alias = text.strip().partition(" as ")
        path = prefixes[-1] + [part for part in written.split("::") if part]
        if mark == "{":
            prefixes.append(path)
        elif written:
            path = path[:-1] if path[-1] == "self" else path
            yield alias or path[-1], tuple(path)
        if mark == "}":
            prefixes.pop()


def read_module(file: Path) -> Module:
    code = INLINE_TESTS.sub("", COMMENT_OR_LITERAL.sub(" ", file.read_text(encoding="utf-8")))
    code = VISIBILITY.sub("pub", code)
    module = Module(file, USE.sub("", code))
    for statement in USE.finditer(code):
        for name, path in expand(statement["tree"]):
            module.aliases[name] = path
            if not statement["public"]:
                module.imports.append(path)
    return module


class Crate:
    def __init__(self, source: Path) -> None:
        self.modules: dict[ItemPath, Module] = {}
        for file in sorted(source.rglob("*.rs")):
            parts = file.relative_to(source).with_suffix("").parts
            if parts != ("main",) and "tests" not in parts:
                self.modules[parts[:-1] if parts[-1] in ("mod", "lib") else parts] = read_module(file)

    def home(self, user: ItemPath, path: ItemPath) -> ItemPath:
        """The module that defines what `user` calls `path`. For another crate's item, the last to name it."""
        module = user
        for position, name in enumerate(path):
            alias = self.modules[module].aliases.get(name)
            if name == "crate":
                module = ()
            elif name == "super":
                module = module[:-1]
            elif (*module, name) in self.modules and not (position == len(path) - 1 and alias):
                module = (*module, name)
            elif alias and alias[0] != name or alias and (*module, name) in self.modules:
                return self.home(module, alias + path[position + 1 :])
            elif name != "self":
                break
        return module

    def dependencies(self) -> Iterator[tuple[ItemPath, ItemPath]]:
        for user, module in self.modules.items():
            in_code = [tuple(name.split("::")) for name in QUALIFIED_NAME.findall(module.code)]
            re_exported = [(name,) for name in module.aliases if re.search(rf"\b{re.escape(name)}\b(?!;)", module.code)]
            homes = {self.home(user, path) for path in module.imports + in_code + re_exported}
            yield from ((user, home) for home in sorted(homes - {user}))

    def cycles(self) -> Iterator[str]:
        """One cycle for each folder whose files and subfolders have any."""
        reasons: dict[ItemPath, dict[tuple[str, str], str]] = defaultdict(dict)
        for user, home in self.dependencies():
            depth = next((at for at, (a, b) in enumerate(zip(user, home, strict=False)) if a != b), None)
            depth = min(len(user), len(home)) if depth is None else depth
            first, second = [(*module, "mod")[depth] for module in (user, home)]
            reason = f"{self.modules[user].file} uses {self.modules[home].file}"
            reasons[user[:depth]].setdefault((first, second), reason)
        for edges in reasons.values():
            sorter: TopologicalSorter[str] = TopologicalSorter()
            for first, second in edges:
                sorter.add(second, first)
            try:
                sorter.prepare()
            except CycleError as error:
                cycle = error.args[1]
                steps = "".join(f"\n    {edges[edge]}" for edge in zip(cycle, cycle[1:], strict=False))
                yield f"import cycle: {' -> '.join(cycle)}{steps}"

    def stray_methods(self) -> Iterator[str]:
        types = {path: set(TYPE_DEFINITION.findall(module.code)) for path, module in self.modules.items()}
        all_types = set().union(*types.values())
        for path, module in self.modules.items():
            for name in sorted(set(INHERENT_IMPL.findall(module.code)) & (all_types - types[path])):
                yield f"{module.file} has methods of {name}, which is defined in another file"


def main() -> int:
    sources = [Path(folder) for folder in sys.argv[1:]] or [ROOT / "src", ROOT / "bindings" / "python" / "src"]
    faults = []
    for source in sources:
        crate = Crate(source)
        if not crate.modules:
            faults.append(f"{source} has no Rust files")
        faults += [*crate.cycles(), *crate.stray_methods()]
    print("\n".join(faults) or "no import cycles")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
