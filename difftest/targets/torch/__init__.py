"""PyTorch."""

from functools import partial
from pathlib import Path

from packaging.version import Version

from difftest import ways
from difftest.cases.model import DYNAMIC, STRIDED
from difftest.derivatives import HVP, JVP, JVP2, THIRD, VJP
from difftest.targets.model import Cost, Framework, Mode, Packaging
from difftest.targets.respelling import Respeller
from difftest.targets.torch import harness, plain
from difftest.verdicts import DEVICES

_TRACED = Cost(300, 150, growth=2)  # control flow is traced anew for every backward

_ANYWHERE = ways.of_aspect(
    *(ways.Aspect.RECOMPUTING, ways.Aspect.SPELLING, ways.Aspect.MUTATION),
    *(ways.Aspect.REQUEST, ways.Aspect.COTANGENT, ways.Aspect.PRECISION),
) | {STRIDED, ways.VIEW_INPUT, ways.EXPANDED_INPUT, ways.REVERSE_OVER_FORWARD}
_EAGER = _ANYWHERE | {ways.TORCH_FUNC, ways.FUNCTIONALIZE, ways.FORWARD_OVER_REVERSE}
_COMPILED = _ANYWHERE | {DYNAMIC, ways.INSIDE, ways.SECOND_SIZE, ways.REVERSE_OVER_REVERSE}
_COMPILED -= {ways.BATCHED, ways.METHOD}
_MAPPED = frozenset({ways.REVERSE_OVER_REVERSE, ways.REVERSE_OVER_FORWARD, ways.IN_PLACE})

_WITH_A_FLAG = (
    "celu dropout elu hardsigmoid hardswish hardtanh leaky_relu mish relu6 rrelu selu silu"
)
_RESPELLER = Respeller(
    "torch",
    in_place="abs acos acosh asin asinh atan atan2 atanh clamp copysign cos cosh cumprod cumsum "
    "digamma erf erfc erfinv exp exp2 expm1 floor hypot i0 index_add index_copy index_put "
    "index_reduce ldexp lerp lgamma log log10 log1p log2 logit masked_fill nan_to_num reciprocal "
    "relu round rsqrt scatter scatter_add scatter_reduce sigmoid sign sin sinc sinh sqrt square "
    "tan tanh tril triu xlogy",
    only_methods="amax amin broadcast_to diag diagonal diff flip fmax fmin gather index_select "
    "kron log_softmax logaddexp logcumsumexp logsumexp masked_select max maximum mean median min "
    "minimum nanmean nansum narrow outer permute prod quantile repeat_interleave reshape roll "
    "softmax split std sum take take_along_dim tile trace unbind unsqueeze var",
    operators={"+": "add", "-": "sub", "*": "mul", "/": "div", "**": "pow", "%": "remainder"},
    activations=dict.fromkeys(
        _WITH_A_FLAG.split(),
        "{}({}, inplace=True)",
    ),
)


def _beside(version: Version) -> list[str]:
    return ["numpy<2" if version < Version("2.3") else "numpy", "setuptools"]


FRAMEWORK = Framework(
    name="torch",
    module="torch",
    distributions=("torch",),
    folder=Path(__file__).parent,
    forks=True,
    imports={"torch": "import torch", "forward_ad": "from torch.autograd import forward_ad"},
    modes=(
        Mode(
            "eager",
            harness.eager,
            Cost(1, 0.1),
            _TRACED,
            options=_EAGER,
            further=(JVP2, THIRD),
            writes=harness.writes_eagerly,
            plain=plain.eager,
        ),
        Mode(
            "aot_eager",
            partial(harness.compiled, "aot_eager"),
            Cost(120, 0.4),
            Cost(900, 20, growth=2),
            derivatives=(VJP,),
            options=_COMPILED,
            further=(JVP, HVP),
            writes=harness.writes_compiled,
            timeout=120,
            plain=partial(plain.compiled, "aot_eager"),
            smoke=True,
        ),
        Mode(
            "inductor",
            partial(harness.compiled, "inductor"),
            Cost(700, 0.3),
            Cost(3500, 0.5, growth=1),
            derivatives=(VJP,),
            options=_COMPILED,
            further=(JVP, HVP),
            writes=harness.writes_compiled,
            pack=16,
            checks_indices=False,
            timeout=300,
            plain=partial(plain.compiled, "inductor"),
        ),
        Mode(
            "vmap",
            harness.vmap,
            Cost(2, 0.6),
            _TRACED,
            options=_MAPPED,
            further=(JVP2, THIRD),
            batched=True,
            plain=plain.vmap,
        ),
    ),
    constant=plain.tensor,
    to_numpy="t.double().clone().numpy(force=True)",
    packaging={
        "cpu": Packaging(
            "torch",
            "1 GB (5 GB without PyTorch's own index)",
            beside=_beside,
            lighter_at="https://download.pytorch.org/whl/cpu",
        ),
        "gpu": Packaging("torch", "5 GB", beside=_beside),
    },
    install={"cpu": "pip install torch", "gpu": "pip install torch (a CUDA build, not +cpu)"},
    cache={"TORCHINDUCTOR_CACHE_DIR": "{folder}"},
    flags=("torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False",),
    courtesies=("fresh", "plain"),
    plain_devices=DEVICES,
    respell=_RESPELLER,
)
