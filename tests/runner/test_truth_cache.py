import numpy as np
from harness import library

from difftest.checking.truth_cache import ROOM, TruthCache
from difftest.derivatives import VJP


def truth(cache, index, number=0):
    return cache.truth(cache.signature(library()["reduce_max"], 0, index), "float32", number)


def test_a_second_framework_gets_the_same_truth():
    cache = TruthCache(library(), ROOM)
    assert truth(cache, 0) is truth(cache, 0)
    assert truth(cache, 0) is not truth(cache, 0, number=1)


def test_what_was_dropped_is_made_again_with_the_same_values():
    for cache in TruthCache(library(), 0), TruthCache(library(), 500):
        first = truth(cache, 0)
        for index in range(1, 6):
            truth(cache, index)
        again = truth(cache, 0)
        assert again is not first
        np.testing.assert_array_equal(again.answer(VJP)[0], first.answer(VJP)[0])
