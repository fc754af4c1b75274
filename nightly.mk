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
# The date names the night and is its seed, so that nights add up.
NIGHT := $(or $(NIGHT),$(shell date -u +%F))
EXPECT ?= $(if $(FRAMEWORKS),$(nightly_job))

empty :=
space := $(empty) $(empty)
quoted = '$(subst ','\'',$(1))'

nightly_dir = $(call quoted,$(NIGHTLY))
nightly_seed = $(subst -,,$(NIGHT))
nightly_device = $(or $(DEVICE),cpu)
nightly_job = $(subst $(space),-,$(strip $(FRAMEWORKS) $(CHANNEL) $(nightly_device)))
nightly_targets = $(or $(TARGETS),$(addsuffix .*,$(FRAMEWORKS)))

# $(1) is the shard. Findings (status 1) are for the report to judge, once all shards are in.
nightly_shard = $(BIN)/difftest run $(foreach spec,$(SPECS),$(call quoted,$(spec))) \
	$(foreach target,$(nightly_targets),--target $(call quoted,$(target))) \
	--device $(nightly_device) --profile $(or $(PROFILE),nightly) --seed $(nightly_seed) \
	$(pythons) $(OPTIONS) \
	--shard $(1)/$(SHARDS) --out $(nightly_dir)/shards/$(nightly_job)-$(1) || [ $$? -eq 1 ]

nightly_fuzz = $(BIN)/difftest fuzz $(foreach spec,$(SPECS),--ops $(call quoted,$(spec))) \
	$(foreach target,$(nightly_targets),--target $(call quoted,$(target))) \
	--device $(nightly_device) --budget $(FUZZ) --seed $(nightly_seed) $(pythons) \
	--out $(nightly_dir)/fuzz

.PHONY: nightly nightly-shard nightly-fuzz nightly-report

nightly: setup ## Run every shard, fuzz, merge, and compare with the night before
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

# Where there is no report, the job's summary gets the reason.
nightly_report = (mkdir -p $(nightly_dir); \
	$(BIN)/difftest night $(nightly_dir) --date $(NIGHT) --gate $(call quoted,$(GATE)) \
		$(addprefix --expect ,$(EXPECT)) 2>$(nightly_dir)/errors.log; \
	status=$$?; cat $(nightly_dir)/errors.log >&2; \
	{ cat $(nightly_dir)/report/summary.md 2>/dev/null || sed 's/^/    /' $(nightly_dir)/errors.log; } \
		>>"$${GITHUB_STEP_SUMMARY:-/dev/null}"; \
	exit $$status)
