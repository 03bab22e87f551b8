"""Orca, a real screen reader, on a desktop of its own with no screen and no sound card."""

import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager

BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
PROGRAMS = [
    *("orca", "speech-dispatcher", "chromium", "Xvfb", "openbox", "xdotool", "dbus-daemon"),
    BUS_LAUNCHER,
]
PATIENCE = 30
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*)?$", re.MULTILINE)
HOME_FILES = {
    # With no sound card, speech hangs unless it is sent nowhere.
    ".libao": "default_driver=null",
    ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"',
    ".local/share/orca/orca-customizations.py": (
        "import orca.debug, orca.settings\n"
        "orca.debug.debugFile.reconfigure(line_buffering=True)\n"
        "orca.settings.enableKeyEcho = False\n"
    ),
}


def missing_programs():
    return [program for program in PROGRAMS if not shutil.which(program)]


class Listener:
    """Someone at the keyboard, who knows only what Orca says."""

    def __init__(self, env, log):
        self.env, self.log = env, log
        self.heard_so_far = 0

    def speech(self):
        written = self.log.read_text(errors="replace") if self.log.exists() else ""
        return [" ".join(said.split()) for said in SPOKEN.findall(written) if said.strip()]

    def hear(self, words):
        """Each new utterance, up to the first that has these words."""
        deadline = time.monotonic() + PATIENCE
        while True:
            new = self.speech()[self.heard_so_far :]
            for count, said in enumerate(new, 1):
                if words in said:
                    self.heard_so_far += count
                    return new[:count]
            assert time.monotonic() < deadline, f"Orca never said {words!r}, only {new}"
            time.sleep(0.1)

    def press(self, *keys):
        """Real keys, which Orca may keep for itself."""
        subprocess.run(["xdotool", "key", "--delay", "80", *keys], env=self.env, check=True)

    def click_on_the_page(self):
        """A new window has the focus in its address bar."""
        subprocess.run(
            ["xdotool", "mousemove", "30", "500", "click", "1"], env=self.env, check=True
        )


@contextmanager
def _running(command, env):
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, env=env, start_new_session=True, **output) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def desktop(home):
    """Gives a listener, whose `env` puts a browser on the same desktop."""
    for name, text in HOME_FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text + "\n")
    env = {
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "ACCESSIBILITY_ENABLED": "1",
    }
    with ExitStack() as programs:

        def start(*command):
            return programs.enter_context(_running(command, env)).stdout

        screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24")
        env["DISPLAY"] = f":{screen.readline().strip()}"
        bus = start("dbus-daemon", "--session", "--print-address")
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
        start(BUS_LAUNCHER, "--launch-immediately")
        start("openbox")
        # Left to Orca to start, it would outlive the test.
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        listener = Listener(env, home / "orca.log")
        start("orca", "--debug-file", listener.log)
        listener.hear("Screen reader on")
        yield listener
