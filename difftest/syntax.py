"""Parses Python, one thread at a time.

Before 3.11.8, all threads share the parser's count of its depth, and one that is interrupted raises
a SystemError: https://github.com/python/cpython/issues/106905
"""

import ast
import threading

_LOCK = threading.RLock()


def parse_module(text: str | bytes) -> ast.Module:
    with _LOCK:
        return ast.parse(text)  # noqa: TID251


def parse_expression(text: str, where: str = "<unknown>") -> ast.Expression:
    with _LOCK:
        return ast.parse(text, where, mode="eval")  # noqa: TID251
