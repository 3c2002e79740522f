"""Starts real Firefox and WebKit with Selenium, kept to this machine."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.building import missing
from tests.support import ROOT

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", SE_AVOID_BROWSER_DOWNLOAD="true")

FIREFOX_SETTINGS = {
    "network.dns.disabled": True,  # 127.0.0.1 needs no look-up
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.manage-offline-status": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "javascript.options.wasm_optimizingjit": False,  # short visits need no optimised code
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,
}


def program(*names):
    path = f"{os.environ['PATH']}{os.pathsep}{ROOT / '.tools' / 'bin'}"
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or missing(f"This test needs {names[0]}. `.ci/run` shows how to install it.")


@contextmanager
def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    env = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    host = ["--host", "127.0.0.1"]
    service = webdriver.FirefoxService(program("geckodriver"), service_args=host, env=env)
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit():
    from selenium import webdriver

    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    options.binary_location = str(found[-1]) if found else program("MiniBrowser")
    options.add_argument("--automation")
    with _screen() as display:
        env = os.environ | {"NO_AT_BRIDGE": "1", "GIO_USE_NETWORK_MONITOR": "base"}
        env |= {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver, service_args=["--host=127.0.0.1"], env=env)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb prints its display's number once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
