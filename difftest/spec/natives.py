"""The frameworks' own names for a spelling, such as torch.nn.functional.gelu."""

import ast
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from difftest.spec.model import Spec, Spelling

_SHORT = {"jnp": "jax.numpy", "lax": "jax.lax", "tensorflow": "tf", "F": "torch.nn.functional"}
_ROOTS = ("tf", "keras", "torch", "jax", "paddle", *_SHORT)
_NATIVE = re.compile(rf"({'|'.join(_ROOTS)})(\.[\w*?\[\]]+)+")
_TENSOR = {"tensorflow": "tf.Tensor", "jax": "jax.Array"}
_OPERATORS: dict[type[ast.AST], str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Mod: "mod"},
    **{ast.Pow: "pow", ast.MatMult: "matmul", ast.USub: "neg"},
}


def is_native(word: str) -> bool:
    """By its form alone. It may be a glob."""
    return bool(_NATIVE.fullmatch(word)) and not word.endswith((".yaml", ".yml"))


def natives_of(spelling: Spelling, framework: str) -> tuple[str, ...]:
    """Those that it states, else the call that it is named for, else its outermost function."""
    if spelling.natives or is_native(spelling.name):
        return tuple(map(in_full, spelling.natives or [spelling.name]))
    tensor = _TENSOR.get(framework, f"{framework}.Tensor")
    called = list(_called(spelling.call.tree.body, tensor))
    ending = f".{spelling.name.rpartition('.')[2]}"
    ranked = sorted(called, key=lambda name: (not name.endswith(ending), name.startswith(tensor)))
    return tuple(ranked[:1])


def call_of(spelling: Spelling, framework: str) -> str:
    """As a user would write it. One that goes through a helper is given by its native name."""
    text, natives = " ".join(spelling.call.text.split()), natives_of(spelling, framework)
    return text if any(_called(spelling.call.tree.body, "")) or not natives else natives[0]


def by_framework(spec: Spec) -> dict[str, list[str]]:
    return {
        framework: list(dict.fromkeys(n for s in spellings for n in natives_of(s, framework)))
        for framework, spellings in sorted(spec.calls.items())
    }


def answers_to(spelling: Spelling, framework: str, word: str) -> bool:
    pattern = _plainest(word)
    return any(fnmatchcase(_plainest(name), pattern) for name in natives_of(spelling, framework))


def has_spelling(spec: Spec, word: str) -> bool:
    return any(answers_to(s, name, word) for name, every in spec.calls.items() for s in every)


def in_full(name: str) -> str:
    name = re.sub(r"^(tf|tensorflow)\.keras\.", "keras.", name)
    root, dot, rest = name.partition(".")
    return _SHORT.get(root, root) + dot + rest


def _plainest(name: str) -> str:
    """tf.math.sin is tf.sin, and a tensor's method runs the function of the same name."""
    return re.sub(r"^(tf(?=\.math\.)|torch|paddle)\.(math|Tensor)\.", r"\1.", in_full(name))


def _called(tree: ast.expr, tensor: str) -> Iterator[str]:
    """From the outside in. What is done to anything but a module is a tensor's method."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute() as function) if is_native(ast.unparse(function)):
                yield in_full(ast.unparse(function))
            case ast.Call(ast.Attribute(attr=method)):
                yield f"{tensor}.{method}"
            case ast.Attribute(ast.Name(), attribute) if node is tree:
                yield f"{tensor}.{attribute}"
            case ast.Subscript(ast.Name()) if node is tree:
                yield f"{tensor}.__getitem__"
            case ast.BinOp(op=op) | ast.UnaryOp(op=op) if node is tree and type(op) in _OPERATORS:
                yield f"{tensor}.__{_OPERATORS[type(op)]}__"
