"""WebKit, the engine of an iPad's Safari, driven by Selenium on a display of its own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

# As on an iPad, sound that no tap has allowed is refused.
_FLAGS = ("--automation", "--autoplay-policy=allow-without-sound", "--geometry=1024x820")


@contextmanager
def webkit():
    """A Selenium driver. The test is skipped if webkit2gtk-driver or xvfb is not installed."""
    driver_program = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (driver_program and browser and shutil.which("Xvfb")):
        pytest.skip("webkit2gtk-driver and xvfb are not both installed.")
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    for flag in _FLAGS:
        options.add_argument(flag)
    with ExitStack() as closing:
        home = closing.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "DISPLAY": closing.enter_context(_display()),
            # It is kept from the desktop's services and speakers.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "GST_PLUGIN_FEATURE_RANK": "pulsesink:NONE,alsasink:NONE,pipewiresink:NONE",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        settings = Path(home, ".config/gtk-3.0/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # pages see "reduce motion"
        driver = WebKitGTK(options, WebKitGTKService(driver_program, env=environment))
        closing.callback(driver.quit)
        yield driver


@contextmanager
def _display():
    """Starts an X server, which picks a free display, and gives that display's name."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
