op: erfcx(x)
doc: The scaled complementary error function, exp(x²) erfc(x).
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: scaled_erfc(0, x)
  cancels: np.abs(x) ** (order - 1) * 2 ** order * (x > 0)  # 2 x erfcx(x) - 2 / √π
  vjp:
    x: g * scaled_erfc(1, x)

calls:
  jax: jax.scipy.special.erfcx(x)
  torch: torch.special.erfcx(x)

examples:
  - args: {x: [0, 1]}
    out: [1, 0.4275835762]
