"""Why an element is not a plain match."""

from enum import StrEnum


class Reason(StrEnum):
    # It is not judged.
    NAN_INPUT = "a NaN input"
    INFINITE_INPUT = "an infinite input"
    OUTSIDE_THE_DOMAIN = "outside the domain"
    OUT_OF_RANGE = "an intermediate leaves the dtype's range"
    POLE = "a pole"
    TOO_LARGE = "too large for the dtype"
    DROWNED = "rounding may be as large as the answer"
    JUMP = "a jump"
    GRADIENT_JUMPS = "the gradient jumps"
    THROUGH_A_KINK = "the chain rule gives no second derivative through a kink"
    NEAR_A_KINK = "within rounding of a kink or a boundary"
    TOO_MANY_TIES = "too many ties to tell"
    UNSETTLED = "within the bounds of the subgradients, but not shown to be one"
    WRONG_VALUE = "the forward value is wrong"
    # It is a convention.
    ZERO_TIMES_NAN = "0 times NaN is NaN"
    SUBNORMAL = "a subnormal input is read as zero"
    OTHER_BRANCH = "the predicate is within rounding of flipping"
    # It is imprecise.
    SMALL_BESIDE_THE_TERMS = "small beside the terms of the usual formula"
    SUMMED = "summed in the working dtype"
    UNDERFLOW = "an intermediate underflows"
    AS_THE_REFERENCE = "the reference loses as much in this dtype"
    # It is inconsistent, or wrong.
    EQUAL_ELEMENTS_DIFFER = "equal elements get different answers"
    BIAS = "a steady bias"
