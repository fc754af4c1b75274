import shutil

import pytest


@pytest.fixture(scope="module")
def tab():
    """One for a module's tests, since starting a tab takes longer than most of them."""
    from browsing import lacking
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        lacking("chromium on PATH, which .ci/browser installs")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()


@pytest.fixture
def page(tab):
    """The test also fails on a console error, a script error, a dialog box or a request."""
    from browsing import DESKTOP

    complaints = []
    listeners = {
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(str(error)),
        "dialog": lambda dialog: (complaints.append(dialog.message), dialog.dismiss()),
        "request": lambda r: r.is_navigation_request() or complaints.append(r.url),
    }
    tab.set_viewport_size(DESKTOP)
    tab.emulate_media(color_scheme="light")
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert complaints == []
