"""Where the shipped specs lie."""

from functools import cache
from pathlib import Path

FIRST_FAMILIES = ("core", "control")


@cache
def catalogue() -> dict[str, Path]:
    """The shipped specs by op: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    root = package / "specs" if (package / "specs").is_dir() else package.parent / "specs"

    def order(path: Path) -> tuple[int, Path]:
        return (*FIRST_FAMILIES, path.parent.name).index(path.parent.name), path

    return {path.stem: path for path in sorted(root.glob("*/*.yaml"), key=order)}
