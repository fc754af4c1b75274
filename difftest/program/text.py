"""A program tree to text."""

from typing import Any

from difftest.program.nodes import (
    Apply,
    Block,
    Call,
    Compare,
    Constant,
    Group,
    Item,
    Lambda,
    Name,
    Node,
    Static,
    children,
)

_LAMBDA, _COMPARE, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(7)
_BINDING = {"+": _SUM, "-": _SUM, "**": _POWER}


class Printer:
    """Writes the text that `parse` reads. A subclass changes the leaves to write other source."""

    def number(self, value: float) -> str:
        return repr(value)

    def name(self, node: Name) -> str:
        return node.name

    def constant(self, node: Constant) -> str:
        return self.literal(node.value)

    def call(self, node: Call) -> str:
        return f"{node.op}({self.arguments(node, [self.text(v) for v in children(node)])})"

    def arguments(self, node: Call, values: list[str]) -> str:
        return ", ".join(
            value if at < node.positional else f"{name}={value}"
            for at, ((name, _), value) in enumerate(zip(node.args, values, strict=True))
        )

    def literal(self, value: Any) -> str:
        if isinstance(value, list | tuple):
            return bracket([self.literal(item) for item in value], isinstance(value, list))
        return self.number(value) if isinstance(value, float) else repr(value)

    def block(self, node: Block) -> tuple[list[tuple[str, str]], str]:
        """Each name with the text of its value, and the text of the result."""
        return [*zip(node.names, map(self.text, node.values), strict=True)], self.text(node.result)

    def statements(self, node: Node) -> list[str]:
        """A whole program: its assignments, and last its result."""
        named, result = self.block(node) if isinstance(node, Block) else ([], self.text(node))
        return [*(f"{name} = {value}" for name, value in named), result]

    def text(self, node: Node, at_least: int = _LAMBDA) -> str:
        """The node's text, in brackets if it binds less tightly than `at_least`."""
        text, binding = self._bare(node)
        return text if binding >= at_least else f"({text})"

    def _bare(self, node: Node) -> tuple[str, int]:
        match node:
            case Name():
                return self.name(node), _ATOM
            case Static() | Constant():
                text = self.literal(node.value) if isinstance(node, Static) else self.constant(node)
                return text, _SIGN if text.startswith("-") else _ATOM
            case Call(symbol=""):
                return self.call(node), _ATOM
            case Call(args=((_, operand),)):
                return f"-{self.text(operand, _POWER)}", _SIGN
            case Call():
                left, right = children(node)
                binding = _BINDING.get(node.symbol, _PRODUCT)
                first = self.text(left, _ATOM if binding == _POWER else binding)
                return f"{first} {node.symbol} {self.text(right, binding + 1)}", binding
            case Compare():
                sides = self.text(node.left, _SUM), self.text(node.right, _SUM)
                return f" {node.symbol} ".join(sides), _COMPARE
            case Lambda():
                head = " ".join(["lambda", ", ".join(map(self.name, map(Name, node.params)))])
                return f"{head.strip()}: {self.text(node.body)}", _LAMBDA
            case Apply():
                given = ", ".join(map(self.text, node.args))
                return f"{self.text(node.function, _ATOM)}({given})", _ATOM
            case Block():
                named, result = self.block(node)
                steps = (f"{name} := {value}" for name, value in named)
                return f"({', '.join(steps)}, {result})[-1]", _ATOM
            case Group():
                return bracket([self.text(item) for item in node.items], node.is_list), _ATOM
            case Item():
                return f"{self.text(node.group, _ATOM)}[{node.index}]", _ATOM


class PythonPrinter(Printer):
    """Literals as source that needs only `np`."""

    def number(self, value: float) -> str:
        return repr(value).replace("inf", "np.inf").replace("nan", "np.nan")


def bracket(items: list[str], is_list: bool) -> str:
    if is_list:
        return f"[{', '.join(items)}]"
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def render(node: Node) -> str:
    return "; ".join(Printer().statements(node))
