import gc
import time
from concurrent.futures import ThreadPoolExecutor

from difftest.syntax import parse_expression, parse_module


def test_threads_may_parse_while_a_collection_lets_another_run():
    def parse(depth):
        if depth:
            return parse(depth - 1)
        return len(parse_module("x = 1\n" * 500).body), len(parse_expression("1," * 999).body.elts)

    def give_way(phase, info):
        time.sleep(0.001)

    gc.callbacks.append(give_way)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert set(threads.map(parse, range(8))) == {(500, 999)}
    finally:
        gc.callbacks.remove(give_way)
