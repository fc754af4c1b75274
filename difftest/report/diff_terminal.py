"""A diff in the terminal."""

from rich.console import Console
from rich.text import Text

from difftest.report import changes
from difftest.report.escape import one_line
from difftest.results.diff import Diff


def show(diff: Diff, console: Console | None = None) -> None:
    console = console or Console(soft_wrap=True)
    for line in changes.context(diff):
        console.print(Text(one_line(line), "dim"))
    for section in changes.sections(diff):
        console.print(Text(f"\n{section.title} ({len(section.rows)})", "bold underline"))
        for row in section.rows:
            console.print(Text.assemble("  ", (one_line(row.op), "bold"), "  ", one_line(row.what)))
            console.print(Text(f"    {one_line(row.versions)} on {one_line(row.where)}", "dim"))
    colour = "red" if diff.exit_status else "green"
    console.print(Text(f"\n{changes.headline(diff)}", f"bold {colour}"))
