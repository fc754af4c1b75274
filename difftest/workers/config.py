"""Where and how cases are run."""

from dataclasses import dataclass

from difftest.derivatives import FORWARD, Derivative
from difftest.targets.model import Mode
from difftest.targets.spelling import ForcedSpelling
from difftest.workers.environments import Installation


@dataclass(frozen=True)
class RunConfig:
    """All that decides how a case is run, beside the case."""

    installation: Installation
    mode: Mode
    device: str
    derivative: Derivative = FORWARD
    forced: ForcedSpelling | None = None

    @property
    def target(self) -> str:
        return self.installation.framework.target(self.mode)


@dataclass(frozen=True)
class Selection:
    """The targets of one environment that a run uses."""

    installation: Installation
    mode_names: tuple[str, ...]
    devices: tuple[str, ...]

    @property
    def modes(self) -> list[Mode]:
        return [m for m in self.installation.framework.modes if m.name in self.mode_names]

    @property
    def targets(self) -> list[tuple[Mode, str]]:
        pairs = ((mode, device) for device in self.devices for mode in self.modes)
        return [(mode, device) for mode, device in pairs if device.split(":")[0] in mode.devices]

    def configs(
        self, derivative: Derivative = FORWARD, forced: ForcedSpelling | None = None
    ) -> list[RunConfig]:
        """One for each target."""
        return [
            RunConfig(self.installation, *target, derivative, forced) for target in self.targets
        ]
