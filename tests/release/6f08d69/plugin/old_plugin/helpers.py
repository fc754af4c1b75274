import autograd.numpy as anp


def sine(x):
    return anp.sin(x)


def refuse(x):
    raise ValueError("no tanh")
