# make run     a first look: the core ops on all four frameworks
# make test    run the tests
# make lint    ruff, mypy and the import contracts
# make bench   measure the speed; SECTIONS='checkers startup' chooses
# make setup   only make .venv, which the others do on first use
#
# setup takes DEVICE=cpu|gpu, FRAMEWORKS='torch jax' and CHANNEL=pinned|latest|pre.

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
FRAMEWORKS ?= tensorflow torch jax paddle
CHANNEL ?= pinned

# Paddle's CUDA builds are on its own index.
PADDLE_INDEX ?= https://www.paddlepaddle.org.cn/packages/stable/cu126/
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
gpu_paddle = paddlepaddle-gpu --extra-index-url $(PADDLE_INDEX)

ifeq ($(pip_$(CHANNEL)),)
$(error CHANNEL is pinned, latest or pre, not '$(CHANNEL)')
endif
ifeq ($(DEVICE),gpu)
packages = $(foreach name,$(FRAMEWORKS),$(gpu_$(name)))
rivals = tensorflow-cpu paddlepaddle
else
extras = $(FRAMEWORKS)
wants_cpu_torch = $(and $(filter torch,$(FRAMEWORKS)),$(filter pinned,$(CHANNEL)))
endif
install = $(BIN)/pip install --quiet $(pip_$(CHANNEL)) $(packages) \
	--editable '$(subst [],,.[$(call join_with,$(comma),$(1) $(extras))])'

# Python compiles only the few modules that a run imports, unless it may not keep the result.
lazily = $(if $(PYTHONDONTWRITEBYTECODE),,--no-compile)
cpu_torch = $(BIN)/pip install --quiet $(lazily) --no-deps $(pip_pinned) torch \
	--index-url $(TORCH_INDEX) --retries 0 --timeout 10

define prepare
[ -x $(BIN)/python ] || $(PYTHON) -m venv $(VENV)
$(if $(rivals),$(BIN)/pip uninstall --quiet --yes $(rivals))
rm -f $(VENV)/.setup*
endef

# Plain `make run` is content with whichever setup was made last.
chosen = $(filter command environment,$(foreach v,DEVICE FRAMEWORKS CHANNEL,$(origin $(v))))
stamp = $(VENV)/.setup$(if $(chosen),-$(call join_with,-,$(CHANNEL) $(DEVICE) $(FRAMEWORKS)))

.PHONY: run test lint bench setup

# Status 1 means findings, which are what a run is for.
run: $(stamp).run
	$(BIN)/difftest run --profile smoke || [ $$? -eq 1 ]

# The tests start difftest hundreds of times, also where Python may not keep its bytecode.
test: setup
	$(BIN)/python -m compileall -q difftest
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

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
