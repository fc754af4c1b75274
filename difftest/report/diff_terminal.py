"""A diff in the terminal."""

from rich.console import Console
from rich.text import Text

from difftest.escape import one_line
from difftest.report import changes
from difftest.results.diff import Diff


def show(diff: Diff, console: Console | None = None) -> None:
    console = console or Console(soft_wrap=True)

    def plain(text: str) -> str:
        # A pipe on Windows, or an ASCII locale, has no arrow.
        line = one_line(text if console.encoding.startswith("utf") else text.replace("→", "->"))
        return line.encode(console.encoding, "backslashreplace").decode(console.encoding)

    for line in changes.context(diff):
        console.print(Text(plain(line), "dim"))
    for section in changes.sections(diff):
        console.print(Text(f"\n{section.title} ({len(section.rows)})", "bold underline"))
        for row in section.rows:
            console.print(Text.assemble("  ", (plain(row.op), "bold"), "  ", plain(row.what)))
            console.print(Text(f"    {plain(row.versions)} on {plain(row.where)}", "dim"))
    colour = "red" if diff.exit_status else "green" if diff.is_whole else "yellow"
    console.print(Text(f"\n{changes.headline(diff)}", f"bold {colour}"))
