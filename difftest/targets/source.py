"""The Python source that a worker runs. A repro script is the same source, with values."""

import ast
import builtins
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from difftest.cases.model import ATTRIBUTE_TENSORS, STATEFUL, Case
from difftest.derivatives import Derivative, Seed
from difftest.dtypes import OF_KIND, Shape
from difftest.program.nodes import (
    Block,
    Call,
    Constant,
    Group,
    Lambda,
    Name,
    Node,
    Static,
    calls,
    fresh_name,
    has_functions,
    walk,
)
from difftest.program.text import PythonPrinter
from difftest.spec.expression import Import, names_read
from difftest.spec.library import Library
from difftest.spec.model import OPERATOR, Spelling
from difftest.syntax import parse_module
from difftest.targets.helpers import helpers_in, needed
from difftest.targets.model import Framework, Harness, Mode, Port, function, indented

# Names that harnesses and repro scripts use for themselves.
_TAKEN = {
    *("f", "run", "build", "derive", "out", "grads", "cotangents", "tangents", "pull_back"),
    *("tape", "outer_tape", "np", "sys", "expected", "observed", "t", "outer", "jvp"),
    *("bare_run", "last_tape", "leaves"),
}


@dataclass(frozen=True, eq=False)
class Part:
    """One signature in one dtype, as a framework will spell it."""

    sample: Case  # any of its cases
    spellings: Mapping[Call, Spelling]
    paths: tuple[tuple[int, ...], ...]  # to the float outputs
    shapes: tuple[Shape, ...]
    options: frozenset[str]  # those that make a difference here
    other_size: int = 0  # see `Harness`

    @cached_property
    def spelt(self) -> frozenset[tuple[str, str]]:
        """Each op of the program, with the name of its spelling."""
        return frozenset(
            (call.op, OPERATOR if call.symbol else self.spellings[call].name)
            for call in calls(self.sample.program)
        )


@dataclass(frozen=True, eq=False)
class Source:
    """Several parts share one compile."""

    framework: Framework
    mode: Mode
    device: str
    derivative: Derivative
    parts: Sequence[Part]
    library: Library

    @cached_property
    def imports(self) -> list[Import]:
        used = (s for part in self.parts for s in part.spellings.values())
        return list({i.module: i for spelling in used for i in spelling.imports}.values())

    @cached_property
    def folders(self) -> tuple[Path, ...]:
        """Those of the user's modules."""
        return tuple(dict.fromkeys(module.folder for module in self.imports if module.local))

    @property
    def own_imports(self) -> list[str]:
        """The lines that import the user's modules."""
        path = [f"sys.path[:0] = {[str(folder) for folder in self.folders]!r}"]
        return [*path * bool(self.folders), *(f"import {i.module}" for i in self.imports)]

    @cached_property
    def contexts(self) -> tuple[str, ...]:
        """The source of each context manager that a spelling asks for."""
        return tuple(dict.fromkeys(s.context.text for _, s in self.functions if s.context))

    def in_contexts(self, lines: list[str]) -> list[str]:
        return [f"with {', '.join(self.contexts)}:", *indented(lines)] if self.contexts else lines

    @cached_property
    def harness(self) -> Harness:
        inputs, outputs = [], []
        for at, part in enumerate(self.parts):
            case = part.sample
            for name, x in case.inputs.items():
                inputs.append(Port(self.local_name(name, at), case.dtype_of(name).name, x.shape))
            outputs += [Port("", case.dtype.name, shape) for shape in part.shapes]
        first = self.parts[0]
        return Harness(
            tuple(inputs),
            tuple(outputs),
            self.derivative,
            self.device,
            first.options,
            own_calls=any(self.library[c.op].own_calls for p in self.parts for c in p.spellings),
            control_flow=any(has_functions(call) for p in self.parts for call in p.spellings),
            calls=tuple(spelling.call.text for _, spelling in self.functions),
            contexts=self.contexts,
            other_size=first.other_size,
        )

    @cached_property
    def text(self) -> str:
        blocks = [*self._op_functions(), self._f(), self.mode.write(self.harness)]
        if self.contexts:
            params = self.harness.params
            body = self.in_contexts([f"return bare_run({params})"])
            blocks += ["bare_run = run", function(f"run({params})", body)]
        setup = [*self.mode.setup, *self.own_imports]
        tree = parse_module("\n".join([*setup, *blocks]))
        defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
        read = {name for node in tree.body for name in names_read(node)} - defined
        helpers = needed(self.framework.folder, read - {module.name for module in self.imports})
        lines = {"import numpy as np", *(["import sys"] if self.folders else [])}
        lines |= {line for name, line in self.framework.imports.items() if name in read}
        lines |= {helper.source for helper in helpers if helper.is_import}
        head = ["\n".join(sorted(lines, key=lambda line: (line[0] == "f", line))), "\n".join(setup)]
        copied = [helper.source for helper in helpers if not helper.is_import]
        return "\n\n\n".join(["\n\n".join(filter(None, head)), *copied, *blocks]) + "\n"

    def arguments(self, cases: Sequence[Case]) -> dict[str, Any]:
        """What `run` takes, for one case of each part."""
        given: dict[str, Any] = {name: [] for name in self.harness.seeds}
        for at, case in enumerate(cases):
            for name, x in case.inputs.items():
                given[self.local_name(name, at)] = case.dtype_of(name).encode(x)
            if Seed.COTANGENTS in given:
                given[Seed.COTANGENTS] += map(case.dtype.encode, case.cotangents)
            if Seed.TANGENTS in given:
                given[Seed.TANGENTS] += (
                    case.dtype_of(n).encode(t) for n, t in case.tangents.items()
                )
        return given

    def local_name(self, name: str, part: int) -> str:
        return fresh_name(name if len(self.parts) == 1 else f"{name}_{part}", self._taken)

    @cached_property
    def functions(self) -> dict[tuple[str, Spelling], str]:
        """The name of the function for each spelling that is used."""
        names: dict[tuple[str, Spelling], str] = {}
        for part in self.parts:
            for call, spelling in part.spellings.items():
                taken = self._globals | set(names.values()) | set(vars(builtins))
                names.setdefault((call.op, spelling), fresh_name(call.op, taken))
        return names

    @cached_property
    def _globals(self) -> set[str]:
        known = {*self.framework.imports, *helpers_in(self.framework.folder)}
        return _TAKEN | known | {module.name for module in self.imports}

    @cached_property
    def _taken(self) -> set[str]:
        return self._globals | set(self.functions.values()) | set(vars(builtins))

    def _op_functions(self) -> list[str]:
        blocks = []
        for (op, spelling), name in self.functions.items():
            spec, literal = self.library[op], PythonPrinter().literal
            params = (
                f"{p}={literal(spec.defaults[p])}" if p in spec.defaults else p for p in spec.params
            )
            call = spelling.call.text
            body = f"return ({call}\n)" if "\n" in call else f"return {call}"
            blocks.append(function(f"{name}({', '.join(params)})", [body]))
        return blocks

    def _f(self) -> str:
        lines, results = [], []
        for at, part in enumerate(self.parts):
            *assignments, text = _Writer(self, at).statements(part.sample.program)
            lines += assignments
            if part.paths == ((),):
                results.append(text)
            else:
                name = "out" if len(self.parts) == 1 else f"out{at}"
                lines.append(f"{name} = {text}")
                results += [name + "".join(f"[{i}]" for i in path) for path in part.paths]
        return function(f"f({self.harness.args})", [*lines, f"return [{', '.join(results)}]"])


class _Writer(PythonPrinter):
    def __init__(self, source: Source, at: int) -> None:
        self.source, self.at, self.part = source, at, source.parts[at]
        self._renamed: dict[str, str] = {}
        program = self.part.sample.program
        params = (p for node in walk(program) if isinstance(node, Lambda) for p in node.params)
        self._used = {source.local_name(name, at) for name in (*self.part.sample.inputs, *params)}

    def name(self, node: Name) -> str:
        return self._renamed.get(node.name) or self.source.local_name(node.name, self.at)

    def block(self, node: Block) -> tuple[list[tuple[str, str]], str]:
        """Python's assignments reach the whole function, so each gets a name of its own."""
        outer, self._renamed, named = self._renamed, dict(self._renamed), []
        for name, value in zip(node.names, node.values, strict=True):
            text = self.text(value)
            options = (f"{name}{number or ''}" for number in itertools.count())
            local = (self.source.local_name(option, self.at) for option in options)
            self._renamed[name] = own = next(new for new in local if new not in self._used)
            self._used.add(own)
            named.append((own, text))
        result, self._renamed = self.text(node.result), outer
        return named, result

    def constant(self, node: Constant) -> str:
        dtype = self.part.sample.dtype if node.kind == "float" else OF_KIND[node.kind]
        return self.source.framework.constant(
            self.literal(node.value), dtype.name, self.source.device
        )

    def call(self, node: Call) -> str:
        spelling = self.part.spellings[node]
        values = [self._argument(spelling, name, arg) for name, arg in node.args]
        return f"{self.source.functions[node.op, spelling]}({self.arguments(node, values)})"

    def _argument(self, spelling: Spelling, name: str, arg: Node) -> str:
        if isinstance(arg, Constant) and name in spelling.scalars and not np.ndim(arg.value):
            return self.literal(arg.value)
        for option in self.part.options & set(ATTRIBUTE_TENSORS):
            if takes_tensor(spelling, name, arg):
                dtype = ATTRIBUTE_TENSORS[option]
                return self.source.framework.constant(self.text(arg), dtype, self.source.device)
        if STATEFUL in self.part.options:
            if isinstance(arg, Lambda):
                return f"stateful({self.text(arg)})"
            if isinstance(arg, Group):
                items = (self._argument(spelling, "", item) for item in arg.items)
                return f"[{', '.join(items)}]" if arg.is_list else f"({', '.join(items)},)"
        return self.text(arg)


def takes_tensor(spelling: Spelling, name: str, arg: Node) -> bool:
    """Whether this attribute can be passed as an integer tensor."""
    return name in spelling.tensors and isinstance(arg, Static) and arg.value is not None
