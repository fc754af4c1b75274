# For a borrowed machine that has a card, its own frameworks and no network. See docs/gpu.md.
#
#   make gpu-wheels    beforehand, on a machine with a network
#   make gpu-check     there, as often as it takes

GPU_CHECK ?= reports/gpu-check
MINUTES ?= 9
WHEELS ?= cachetools diskcache pydantic ruamel.yaml
WHEELS_FOR ?= 3.12

.PHONY: gpu-wheels gpu-check

gpu-wheels:
	rm -rf .wheels
	$(PYTHON) -m pip download --quiet --only-binary=:all: --python-version $(WHEELS_FOR) \
		--platform manylinux_2_28_x86_64 --platform manylinux2014_x86_64 --dest .wheels $(WHEELS)

# The wheels are unpacked in the checkout, so the machine's own Python stays as it is.
gpu-check:
	$(if $(wildcard .wheels/*.whl),$(PYTHON) -m pip install --quiet --no-index --no-deps --upgrade \
		--root-user-action ignore --target .wheels-unpacked .wheels/*.whl)
	PYTHONPATH="$$PWD:$$PWD/.wheels-unpacked" $(PYTHON) scripts/gpu_check.py \
		--out $(call quoted,$(GPU_CHECK)) --minutes $(MINUTES) --device $(or $(DEVICE),gpu) \
		$(if $(filter command line,$(origin FRAMEWORKS)),$(FRAMEWORKS:%=--framework %)) \
		$(if $(JOBS),--jobs $(JOBS)) --options $(call quoted,$(OPTIONS)) \
		$(foreach spec,$(SPECS),$(call quoted,$(spec)))
