"""Ways around the HTML report in Chromium. A module that imports this skips without playwright."""

import os
from pathlib import Path
from typing import NoReturn

import pytest


def lacking(what: str) -> NoReturn:
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI needs {what}.", pytrace=False)
    pytest.skip(f"needs {what}", allow_module_level=True)


try:
    from playwright.sync_api import Locator, Page, expect
except ImportError:
    lacking("playwright, from the dev extra")

DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 360, "height": 740}


def opened(page: Page, path: Path, view: str = "") -> Page:
    page.goto("about:blank")
    page.goto(f"{path.as_uri()}#/{view}")
    return settled(page)


def settled(page: Page) -> Page:
    page.wait_for_selector("main[aria-busy=false]")
    return page


def move_to(page: Page, view: str) -> None:
    page.evaluate(
        """view => new Promise(done => {
            addEventListener("hashchange", () => done(), {once: true});
            location.hash = `/${view}`;
        })""",
        view,
    )
    settled(page)


def cell(page: Page, name: str) -> Locator:
    return page.get_by_role("link", name=f"{name}:")


def ids(page: Page) -> Locator:
    return page.locator(".row-end code")


def copied(page: Page, button: str) -> str:
    page.get_by_role("button", name=button).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")
