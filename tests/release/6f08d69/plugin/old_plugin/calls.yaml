sin: sine(x)
tanh: refuse(x)
cos: anp.cos(x)
