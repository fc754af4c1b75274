"""The commands, specs and links that the manual shows."""

import re
import shlex

import click
import harness
import pytest

from benchmarks.figures import PAGES, ROOT, filled
from difftest.cli import main
from difftest.spec.library import select
from difftest.verify import names

KERNELS = "import torch\nfast_max = torch.amax\n"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.replace("\\\n", "").split("\n"))
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("difftest ")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_command_parses(page):
    for name, *args in commands(page):
        main.get_command(click.Context(main), name).make_context(name, args)


@pytest.mark.parametrize(
    "name", ["own-ops.md", "fuzz.md", pytest.param("commands.md", marks=pytest.mark.slow)]
)
def test_the_commands_run(name, tmp_path):
    harness.installation("torch")
    (tmp_path / "pyproject.toml").write_text(
        "[tool.difftest]\ntarget = 'torch.eager'\nsignatures = 4\n"
        f"baseline = '{ROOT}/reports/baseline.yaml'\n"
    )
    every = commands(ROOT / "docs" / name)
    assert every
    for args in every:
        done = harness.difftest(*args, cwd=tmp_path)
        assert done.returncode == 0, (args, done.stdout, done.stderr)


@pytest.mark.parametrize("name", ["own-ops.md", "own-inputs.md", "locate.md"])
def test_the_python_runs(name):
    harness.installation("torch")
    (source,) = blocks(ROOT / "docs" / name, "python")
    exec(source, {})


def test_the_specs_run(tmp_path):
    harness.installation("torch")
    (tmp_path / "my_kernels.py").write_text(KERNELS)
    specs = {b for page in PAGES for b in blocks(page, "yaml") if b.startswith("op: ")}
    for text in specs:
        (tmp_path / f"{text[4 : text.index('(')]}.yaml").write_text(text)
        library, chosen = select([str(tmp_path)])
        names.check(chosen, library)
    options = "--target", "torch.eager", "--derivative", "vjp", "--signatures", 2
    done = harness.difftest("run", ".", *options, cwd=tmp_path)
    assert len(specs) >= 3 and done.returncode == 0, done.stdout + done.stderr


def test_the_figures_are_those_of_the_catalogue_and_the_baseline():
    assert filled("<!-- figure: ops -->0<!-- end -->").count(str(len(select([])[1]))) == 1
    stale = [page.name for page in PAGES if filled(page.read_text()) != page.read_text()]
    assert not stale, "Run `python -m benchmarks.figures`."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text()):
        name, _, anchor = link.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
