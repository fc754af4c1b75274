"""A tiny framework on vectors. It rounds after each op, and chooses at random at each kink."""

import numpy as np


class Var:
    def __init__(self, maker, value, parents=()):
        self.maker, self.value = maker, maker.round(value)
        self.parents = [(parent, maker.round(jacobian)) for parent, jacobian in parents]

    def __add__(self, other):
        return self.maker.binary(self, other, lambda x, y: (x + y, 1, 1))

    def __sub__(self, other):
        return self.maker.binary(self, other, lambda x, y: (x - y, 1, -1))

    def __mul__(self, other):
        return self.maker.binary(self, other, lambda x, y: (x * y, y, x))

    def __neg__(self):
        return self * -1.0

    def __gt__(self, other):
        return self.value > self.maker.var(other).value


class Framework:
    def __init__(self, dtype, random):
        self.round, self.random = dtype.round, random

    def run(self, program, x, cotangent, tangent):
        """The forward value, the vjp and the jvp."""
        leaf = Var(self, x)
        out = eval(program, {name: getattr(self, name) for name in dir(self)} | {"x": leaf})

        def pull(var, g):
            terms = [pull(parent, self.round(g @ j)) for parent, j in var.parents]
            return g if var is leaf else self.round(sum(terms, np.zeros(len(x))))

        def push(var):
            terms = [self.round(j @ push(parent)) for parent, j in var.parents]
            return tangent if var is leaf else self.round(sum(terms, 0 * var.value))

        return {"forward": out.value, "vjp": pull(out, cotangent), "jvp": push(out)}

    def var(self, x):
        return x if isinstance(x, Var) else Var(self, [x])

    def binary(self, x, y, rule):
        x, y = self.var(x), self.var(y)
        value, *slopes = rule(x.value, y.value)
        ones = np.ones(len(value))
        return Var(
            self,
            value,
            [
                (v, np.diag(s * ones) if len(v.value) > 1 else (s * ones)[:, None])
                for v, s in zip((x, y), slopes, strict=True)
            ],
        )

    def sin(self, x):
        return Var(self, np.sin(x.value), [(x, np.diag(np.cos(x.value)))])

    def maximum(self, x, y):
        def rule(a, b):
            share = np.where(a == b, self.random.choice([0, 0.25, 0.5, 1], len(a)), a > b)
            return np.maximum(a, b), share, 1 - share

        return self.binary(x, y, rule)

    def relu(self, x):
        return self.maximum(x, 0.0)

    def abs(self, x):
        slope = np.where(x.value == 0, self.random.uniform(-1, 1, len(x.value)), np.sign(x.value))
        return Var(self, np.abs(x.value), [(x, np.diag(slope))])

    def clip(self, x, low, high):
        return -self.maximum(-self.maximum(x, low), -high)

    def where(self, mask, x, y):
        return self.binary(x, y, lambda a, b: (np.where(mask, a, b), mask, ~mask))

    def reduce_sum(self, x):
        total = 0.0
        for term in x.value:
            total = self.round(total + term)
        return Var(self, [total], [(x, np.ones((1, len(x.value))))])

    def reduce_max(self, x):
        return self._largest(x, np.ones((1, len(x.value)), bool))

    def cummax(self, x):
        return self._largest(x, np.tri(len(x.value), dtype=bool))

    def sort(self, x):
        orders = [np.lexsort([self.random.random(len(x.value)), x.value]) for _ in range(2)]
        return Var(self, np.sort(x.value), [(x, np.eye(len(x.value))[orders].mean(0))])

    def vector_norm(self, x):
        norm = np.linalg.norm(x.value)
        way = x.value if norm else self.random.normal(size=len(x.value))
        return Var(self, [norm], [(x, way[None] / np.linalg.norm(way))])

    def _largest(self, x, windows):
        values = np.where(windows, x.value, -np.inf)
        shares = (values == values.max(1, keepdims=True)) * self.random.random(values.shape) ** 3
        return Var(self, values.max(1), [(x, shares / shares.sum(1, keepdims=True))])
