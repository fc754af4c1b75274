# make run     a first look: the core ops on all four frameworks
# make test    run the tests, but for the slowest
# make test-slow   run those
# make lint    ruff, mypy and the import contracts
# make bench   measure the speed; SECTIONS='checkers startup' chooses
# make gpu-check   the GPU tests and the catalogue on a borrowed card: see gpu.mk
# make setup   only make .venv, which the others do on first use
#
# setup takes DEVICE=cpu|gpu, FRAMEWORKS='torch jax' and CHANNEL=pinned|latest|pre.

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
FRAMEWORKS ?= tensorflow torch jax paddle
CHANNEL ?= pinned

# Paddle's CUDA builds are on its own index, and so are three of the four nightly builds.
PADDLE_INDEX ?= https://www.paddlepaddle.org.cn/packages/stable/cu126/
PADDLE_NIGHTLY ?= https://www.paddlepaddle.org.cn/packages/nightly/$(flavour)/
TORCH_NIGHTLY ?= https://download.pytorch.org/whl/nightly/$(flavour)
JAX_NIGHTLY ?= https://us-python.pkg.dev/ml-oss-artifacts-published/jax-public-nightly-artifacts-registry/simple/
flavour = $(if $(filter gpu,$(DEVICE)),cu126,cpu)
# On Linux, PyPI's PyTorch brings gigabytes of CUDA.
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu

comma := ,
blank :=
join_with = $(subst $(blank) $(blank),$(1),$(strip $(2)))

pip_pinned = --constraint constraints.txt
pip_latest = --upgrade --upgrade-strategy eager
pip_pre = $(pip_latest) --pre
gpu_tensorflow = 'tensorflow[and-cuda]'
gpu_torch = torch
gpu_jax = 'jax[cuda12]'
gpu_paddle = 'paddlepaddle-gpu>=3' --extra-index-url $(PADDLE_INDEX)
cpu_pre_tensorflow = tf-nightly
cpu_pre_torch = torch --extra-index-url $(TORCH_NIGHTLY)
cpu_pre_jax = jax jaxlib --extra-index-url $(JAX_NIGHTLY)
cpu_pre_paddle = paddlepaddle --extra-index-url $(PADDLE_NIGHTLY)
gpu_pre_tensorflow = 'tf-nightly[and-cuda]'
gpu_pre_torch = $(cpu_pre_torch)
gpu_pre_jax = $(gpu_jax) $(cpu_pre_jax)
gpu_pre_paddle = $(gpu_paddle) --extra-index-url $(PADDLE_NIGHTLY)

ifeq ($(pip_$(CHANNEL)),)
$(error CHANNEL is pinned, latest or pre, not '$(CHANNEL)')
endif
ifeq ($(DEVICE),gpu)
on_cards = $(FRAMEWORKS)
else ifeq ($(CHANNEL),pre)
packages = $(foreach name,$(FRAMEWORKS),$(cpu_pre_$(name)))
rivals = $(if $(filter tensorflow,$(FRAMEWORKS)),tensorflow-cpu)
else
extras = $(FRAMEWORKS)
rivals = $(if $(and $(filter tensorflow,$(FRAMEWORKS)),$(wildcard $(VENV)/lib/*/*/tf_nightly*)),tf-nightly)
wants_cpu_torch = $(and $(filter torch,$(FRAMEWORKS)),$(filter pinned,$(CHANNEL)))
endif
install = $(BIN)/pip install --quiet $(pip_$(CHANNEL)) $(packages) \
	--editable '$(subst [],,.[$(call join_with,$(comma),$(1) $(extras))])'

# Python compiles only the few modules that a run imports, unless it may not keep the result.
lazily = $(if $(PYTHONDONTWRITEBYTECODE),,--no-compile)
cpu_torch = $(BIN)/pip install --quiet $(lazily) --no-deps $(pip_pinned) torch \
	--index-url $(TORCH_INDEX) --retries 0 --timeout 10

# The CUDA builds pin libraries that exclude each other, so each has an environment of its own.
# $(VENV)/pythons holds the options that join them.
define install_for_a_card
$(PYTHON) -m venv $(VENV)/gpu/$(1)
$(VENV)/gpu/$(1)/bin/pip install --quiet $(pip_$(CHANNEL)) numpy setuptools $(gpu_$(if $(filter pre,$(CHANNEL)),pre_)$(1))
echo --python $(1)=$(VENV)/gpu/$(1) >>$(VENV)/pythons

endef
pythons = $$(cat $(VENV)/pythons 2>/dev/null)

define prepare
[ -x $(BIN)/python ] || $(PYTHON) -m venv $(VENV)
$(if $(and $(filter-out pinned,$(CHANNEL)),$(filter jax,$(FRAMEWORKS))),$(needs_python_3_12))
$(if $(rivals),$(BIN)/pip uninstall --quiet --yes $(rivals))
rm -f $(VENV)/.setup* $(VENV)/pythons
$(foreach name,$(on_cards),$(call install_for_a_card,$(name)))
endef
needs_python_3_12 = @$(BIN)/python -c 'import sys; sys.version_info < (3, 12) and print( \
	"note: JAX ends at 0.10 on this Python. For a newer one, remove $(VENV) and give PYTHON=python3.12.")'

# Plain `make run` is content with whichever setup was made last.
chosen = $(filter command environment,$(foreach v,DEVICE FRAMEWORKS CHANNEL,$(origin $(v))))
stamp = $(VENV)/.setup$(if $(chosen),-$(call join_with,-,$(CHANNEL) $(DEVICE) $(FRAMEWORKS)))

.PHONY: run test test-slow lint bench setup

# Status 1 means findings, which are what a run is for.
run: $(stamp).run
	$(BIN)/difftest run --profile smoke $(pythons) || [ $$? -eq 1 ]

# The tests start difftest hundreds of times, also where Python may not keep its bytecode.
test test-slow: setup
	$(BIN)/python -m compileall -q difftest
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile -m '$(if $(filter test,$@),not )slow'

bench: setup
	$(BIN)/python -m benchmarks.speed $(SECTIONS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: $(stamp)

$(stamp): pyproject.toml constraints.txt
	$(prepare)
	$(call install,dev)
	touch $@ $@.run $(VENV)/.setup $(VENV)/.setup.run

# Without the development tools.
$(stamp).run: pyproject.toml constraints.txt
	@echo "Installing $(FRAMEWORKS) into $(VENV). That is done once, and takes a few minutes."
	@$(prepare)
	@$(if $(wants_cpu_torch),$(cpu_torch) 2>/dev/null \
		|| echo "$(TORCH_INDEX) did not give PyTorch; pip's own index will.")
	@echo "Downloading and unpacking the frameworks."
	@$(call install) $(lazily)
	@echo "Installed. Checking five ops on each framework."
	@touch $@ $(VENV)/.setup.run

include nightly.mk
include gpu.mk
