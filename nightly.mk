# The steps of .github/workflows/nightly.yml. `make nightly` runs them all on this machine:
#
#   make nightly SPECS=core PROFILE=quick SHARDS=2 TARGETS='torch.eager jax.*'
#
# docs/nightly.md lists the variables.

NIGHTLY ?= reports/nightly
SHARDS ?= 3
SHARD ?= 1
GATE ?= baseline
FUZZ ?= 30m

empty :=
space := $(empty) $(empty)
quoted = '$(subst ','\'',$(1))'

nightly_dir = $(call quoted,$(NIGHTLY))
nightly_device = $(or $(DEVICE),cpu)
nightly_job = $(subst $(space),-,$(strip $(FRAMEWORKS) $(CHANNEL) $(nightly_device)))
nightly_targets = $(or $(TARGETS),$(addsuffix .*,$(FRAMEWORKS)))

# $(1) is the shard. Findings (status 1) are for the report to judge, once all shards are in.
nightly_shard = $(BIN)/difftest run $(foreach spec,$(SPECS),$(call quoted,$(spec))) \
	$(foreach target,$(nightly_targets),--target $(call quoted,$(target))) \
	--device $(nightly_device) --profile $(or $(PROFILE),nightly) $(OPTIONS) \
	--shard $(1)/$(SHARDS) --out $(nightly_dir)/shards/$(nightly_job)-$(1) || [ $$? -eq 1 ]

# Each night has a seed of its own.
nightly_fuzz = $(BIN)/difftest fuzz $(foreach spec,$(SPECS),--ops $(call quoted,$(spec))) \
	$(foreach target,$(nightly_targets),--target $(call quoted,$(target))) \
	--device $(nightly_device) --budget $(FUZZ) --seed $$(date -u +%Y%m%d) --out $(nightly_dir)/fuzz

.PHONY: nightly nightly-shard nightly-fuzz nightly-report

nightly: setup ## Run every shard, fuzz, merge, and compare with the last `make nightly`
	rm -rf $(nightly_dir)/shards
	failed=0; \
	for shard in $$(seq $(SHARDS)); do $(call nightly_shard,$$shard) || failed=1; done; \
	$(if $(FUZZ),$(nightly_fuzz) || failed=1;) \
	$(nightly_report) && exit $$failed

nightly-shard: setup
	$(call nightly_shard,$(SHARD))

nightly-fuzz: setup
	$(nightly_fuzz); status=$$?; \
	cat $(nightly_dir)/fuzz/summary.md >>"$${GITHUB_STEP_SUMMARY:-/dev/null}"; exit $$status

nightly-report: setup
	@$(nightly_report)

nightly_report = DIFFTEST=$(BIN)/difftest bash .ci/nightly-report $(nightly_dir) $(call quoted,$(GATE))
