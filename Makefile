# make run     check the core ops on every target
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
extras = dev
packages = $(foreach name,$(FRAMEWORKS),$(gpu_$(name)))
rivals = tensorflow-cpu paddlepaddle
else
extras = $(call join_with,$(comma),dev $(FRAMEWORKS))
endif

# Plain `make run` is content with whichever setup was made last.
chosen = $(filter command environment,$(foreach v,DEVICE FRAMEWORKS CHANNEL,$(origin $(v))))
stamp = $(VENV)/.setup$(if $(chosen),-$(call join_with,-,$(CHANNEL) $(DEVICE) $(FRAMEWORKS)))

.PHONY: run test lint bench setup

# Status 1 means findings, which are what a run is for.
run: setup
	$(BIN)/difftest run core || [ $$? -eq 1 ]

test: setup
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
	[ -x $(BIN)/python ] || $(PYTHON) -m venv $(VENV)
	$(if $(rivals),$(BIN)/pip uninstall --quiet --yes $(rivals))
	$(BIN)/pip install --quiet $(pip_$(CHANNEL)) --editable '.[$(extras)]' $(packages)
	rm -f $(VENV)/.setup*
	touch $@ $(VENV)/.setup

include nightly.mk
