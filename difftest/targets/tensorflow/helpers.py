"""Copied into generated source where they are named. This file is read, never imported."""

import ctypes
from pathlib import Path
from typing import Any

import tensorflow as tf

STATE: Any = None  # a Variable that the harness makes


def along(grads: Any, tangents: Any) -> Any:
    """Terms whose sum has the hvp as its gradient."""
    pairs = zip(grads, tangents)
    return [t * (0 if g is None else tf.convert_to_tensor(g)) for g, t in pairs]


def second_order(gradients: Any, grads: Any, inputs: Any, tangents: Any) -> Any:
    live = [i for i, g in enumerate(grads) if g is not None]
    dense = [tf.convert_to_tensor(grads[i]) for i in live]
    return gradients(dense, inputs, [tangents[i] for i in live]) if live else grads


def cube_by_its_own_rule(x: Any) -> Any:
    return tf.custom_gradient(lambda x: (x * x * x, lambda g: 3 * x * x * g))(tf.identity(x))


def stateful(fn: Any) -> Any:
    """Reading a Variable gives If and Case in place of StatelessIf and StatelessCase."""
    return lambda *args: (STATE.read_value(), fn(*args))[1]


def session(feeds: Any, out: Any, grads: Any) -> Any:
    fetches: Any = out, [[] if g is None else tf.convert_to_tensor(g) for g in grads]
    runner = tf.compat.v1.Session()

    def evaluate(values: Any) -> Any:
        out, grads = runner.run(fetches, dict(zip(*map(tf.nest.flatten, (feeds, values)))))
        return out, [None if isinstance(g, list) else g for g in grads]

    return evaluate


def cc_gradients(out: Any, inputs: Any, cotangents: Any) -> Any:
    """tf.gradients by the C++ registry, as the C API's clients get it."""
    reached, pending = set(), list(out)
    while pending:
        op = pending.pop().op
        pending += [] if op in reached else op.inputs
        reached.add(op)
    used = [x for x in inputs if x.op in reached]  # any other input is an error
    if not used:
        return [None] * len(inputs)
    graph = tf.compat.v1.get_default_graph()
    extended, names = add_gradients(graph.as_graph_def(), out, used, cotangents)
    # The new nodes are brought in with a copy of the old, fed from the same placeholders.
    feeds = {op.name: op.outputs[0] for op in graph.get_operations() if op.type == "Placeholder"}
    feeds |= {f"^{name}": tensor for name, tensor in feeds.items()}  # control inputs too
    found = tf.graph_util.import_graph_def(extended, feeds, [name for name in names if name])
    grads = {x.name: found.pop(0) for x, name in zip(used, names) if name}
    return [grads.get(x.name) for x in inputs]


def add_gradients(graph_def: Any, *tensor_lists: Any) -> Any:
    """TF_AddGradients(ys, xs, dys): the extended GraphDef, and the gradients' names in it."""
    pointer, size = ctypes.c_void_p, ctypes.c_size_t

    class Output(ctypes.Structure):
        _fields_ = (("op", pointer), ("index", ctypes.c_int))

    class Buffer(ctypes.Structure):
        _fields_ = (("data", pointer), ("length", size))

    library = ctypes.CDLL(str(next(Path(tf.__file__).parent.glob("libtensorflow_cc.*"))))

    def call(name: str, *args: Any, returns: Any = pointer) -> Any:
        function = getattr(library, f"TF_{name}")
        function.restype = returns
        result = function(*args)
        return pointer(result) if returns is pointer else result

    def checked(name: str, *args: Any) -> None:
        call(name, *args, status)
        if call("GetCode", status, returns=ctypes.c_int):
            raise RuntimeError(call("Message", status, returns=ctypes.c_char_p).decode())

    def outputs(tensors: Any) -> Any:
        ops = [call("GraphOperationByName", graph, t.op.name.encode()) for t in tensors]
        return (Output * len(ops))(*map(Output, ops, [t.value_index for t in tensors]))

    status, graph, result = call("NewStatus"), call("NewGraph"), call("NewBuffer")
    data = graph_def.SerializeToString()
    buffer = call("NewBufferFromString", data, size(len(data)))
    checked("GraphImportGraphDef", graph, buffer, call("NewImportGraphDefOptions"))
    ys, xs, dys = map(outputs, tensor_lists)
    dxs = (Output * len(xs))()
    call("AddGradients", graph, ys, len(ys), xs, len(xs), dys, status, dxs)
    checked("GetCode")
    checked("GraphToGraphDef", graph, result)
    names = [
        dx.op
        and f"{call('OperationName', pointer(dx.op), returns=ctypes.c_char_p).decode()}:{dx.index}"
        for dx in dxs
    ]
    written = ctypes.cast(result, ctypes.POINTER(Buffer)).contents
    call("DeleteGraph", graph)
    return type(graph_def).FromString(ctypes.string_at(written.data, written.length)), names


def scan_with_outputs(combine_fn: Any, init: Any, xs: Any, reverse: bool) -> Any:
    """tf.scan gives every carry, so the output rides along in it."""
    start = init, tf.zeros_like(combine_fn(init, xs[0])[1])
    carries, outputs = tf.scan(lambda c, s: tuple(combine_fn(c[0], s)), xs, start, reverse=reverse)
    return carries[0 if reverse else -1], outputs
