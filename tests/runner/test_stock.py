import numpy as np
from harness import library

from difftest.runner.stock import ROOM, Stock


def truth(stock, index, number=0):
    return stock.signature(library()["reduce_max"], library(), 0, index).truth("float32", number)


def test_a_second_framework_gets_the_same_truth():
    stock = Stock(ROOM)
    assert truth(stock, 0) is truth(stock, 0)
    assert truth(stock, 0) is not truth(stock, 0, number=1)


def test_what_was_dropped_is_made_again_with_the_same_values():
    for stock in Stock(0), Stock(500):
        first = truth(stock, 0)
        for index in range(1, 6):
            truth(stock, index)
        again = truth(stock, 0)
        assert again is not first
        np.testing.assert_array_equal(again.answer("vjp")[0], first.answer("vjp")[0])
