"""Drives the real window through AT-SPI, on a display and a session bus of its own.

A test file defines functions named test_* that take a Podium, and ends with driver.main().
Arguments pick tests by name. PODIUM_COMMAND and PODIUM_CLI_COMMAND replace the programs in
PODIUM_BUILD_DIR, and PODIUM_SCREENSHOTS names a folder for pictures of failures.
"""

import gettext
import os
import re
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))

import tap  # noqa: E402
from tap import BUILD, SOURCE, Skip  # noqa: E402, F401

TIMEOUT = float(os.environ.get("PODIUM_TIMEOUT", 120))
SCREEN = (1280, 900)
NOTIFICATIONS = []  # the title and the body of each one sent
PROGRAMS = ("podium", "xdg-desktop-portal-gtk")  # the portal's chooser lies on top

if "PODIUM_TEST_SESSION" in os.environ:
    import pyatspi
    from gi.repository import Gio, GLib


def command(variable, built):
    return shlex.split(os.environ[variable]) if variable in os.environ else [str(BUILD / built)]


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], text=True,
                          capture_output=True).stdout.strip()


def has_state(node, state):
    return node.getState().contains(getattr(pyatspi, "STATE_" + state))


def is_named(node, name):
    """GTK 4.8 calls a button with a mnemonic “_Run Run”."""
    return node.name == name or node.name.replace("_", "") == f"{name} {name}"


def is_menu_item(node, name):
    """GTK 4.22 leaves menu items unnamed, so there they are known by their mnemonics."""
    if node.getRoleName() != "menu item":
        return False
    if node.name:
        return is_named(node, name)
    labels = (label for path in SOURCE.glob("resources/*.ui")
              for label in re.findall(r'"label"[^>]*>([^<]*_[^<]*)</attribute>',
                                      path.read_text("utf-8")))
    label = next((label for label in labels if label.replace("_", "") == name), "_" + name)
    return any(attribute.endswith("Alt+" + label.split("_")[1][0].lower())
               for attribute in node.getAttributes())


def walk(node):
    """Every widget on show at or below node."""
    yield node
    for child in node:
        if child is not None and has_state(child, "VISIBLE"):
            yield from walk(child)


def text_of(node):
    if "Text" not in node.get_interfaces():
        return node.name
    text = node.queryText()
    return text.getText(0, text.characterCount)


def click_action(node):
    """The position of the action that stands for a click, or None."""
    if "Action" not in node.get_interfaces():
        return None
    action = node.queryAction()
    names = [action.getName(i) for i in range(min(action.nActions, 1))]
    return 0 if names and names[0] in ("click", "toggle") else None


def serve_notifications(received):
    """Stands in for the desktop's notification service, whose absence makes GLib warn."""
    def answer(connection, sender, path, interface, method, arguments, invocation):
        received.append((arguments[3], arguments[4]))
        invocation.return_value(GLib.Variant("(u)", (len(received),)))

    name = "org.freedesktop.Notifications"
    inputs = "".join(f'<arg type="{kind}"/>' for kind in (*"susss", "as", "a{sv}", "i"))
    node = Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="{name}"><method name="Notify">{inputs}'
        '<arg type="u" direction="out"/></method></interface></node>')
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object("/org/freedesktop/Notifications", node.interfaces[0], answer)
    Gio.bus_own_name_on_connection(bus, name, Gio.BusNameOwnerFlags.NONE)


class Podium:
    """One user: a home folder that outlasts restarts, and at most one running program."""

    def __init__(self, home):
        self.home = home
        self.process = None
        # Downloads go to a port of our own that takes no calls, unless a test names its server.
        self.dead_end = socket.socket()
        self.dead_end.bind(("127.0.0.1", 0))
        self.environment = dict(
            os.environ, HOME=str(home), XDG_DATA_HOME=str(home / "data"),
            XDG_CONFIG_HOME=str(home / "config"), XDG_CACHE_HOME=str(home / "cache"),
            GSETTINGS_BACKEND="keyfile", GIO_USE_PROXY_RESOLVER="dummy",
            PODIUM_BENCHMARKS_MIRROR=f"http://127.0.0.1:{self.dead_end.getsockname()[1]}",
            # GTK and fontconfig keep memory until exit; the model's own tests look for leaks.
            ASAN_OPTIONS="detect_leaks=0", UBSAN_OPTIONS="halt_on_error=1:print_stacktrace=1")
        if "PODIUM_COMMAND" not in os.environ:
            self.environment["G_DEBUG"] = "fatal-warnings"
        settings = home / "config" / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"
                            "gtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n")

    def start(self, *arguments):
        self.process = subprocess.Popen(
            [*command("PODIUM_COMMAND", "src/app/podium"), *map(str, arguments)],
            env=self.environment, cwd=self.home, stdout=sys.stderr)
        self.wait(self.windows, "the window")

    def quit(self):
        self.action("quit")
        status = self.process.wait(TIMEOUT)
        self.process = None
        assert status == 0, f"podium ended with status {status}"

    def kill(self):
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None

    def cli(self, *arguments):
        """Runs podium-cli as the same user, and returns its output."""
        return subprocess.run(
            [*command("PODIUM_CLI_COMMAND", "src/cli/podium-cli"), *map(str, arguments)],
            env=self.environment, cwd=self.home, check=True, text=True,
            stdout=subprocess.PIPE).stdout

    def wait(self, condition, what, timeout=TIMEOUT):
        """Returns the first true value of condition()."""
        deadline = time.monotonic() + timeout
        while True:
            assert self.process.poll() is None, f"podium ended with {self.process.returncode}"
            while GLib.MainContext.default().iteration(False):
                pass
            try:
                if value := condition():
                    return value
            except (GLib.Error, LookupError, NotImplementedError):
                pass  # A widget went away while it was being read.
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.2)

    def windows(self):
        """The open windows, the newest first."""
        found = []
        for name in PROGRAMS:
            for application in pyatspi.Registry.getDesktop(0):
                if application is not None and application.name.lower().endswith(name):
                    application.clearCache()
                    found += [window for window in application
                              if window is not None and has_state(window, "VISIBLE")]
        return found[::-1]

    def nodes(self, within=None):
        return (node for root in ([within] if within else self.windows()) for node in walk(root))

    def find(self, name, within=None, where=lambda node: True):
        """Waits for a widget with this accessible name."""
        return self.wait(lambda: next((node for node in self.nodes(within)
                                       if is_named(node, name) and where(node)), None), repr(name))

    def shows(self, part, within=None):
        """The first name or text on show that contains part, or None."""
        return next((text for node in self.nodes(within) for text in (node.name, text_of(node))
                     if part in text), None)

    def wait_text(self, part, within=None, timeout=TIMEOUT):
        return self.wait(lambda: self.shows(part, within), repr(part), timeout)

    def wait_gone(self, part):
        self.wait(lambda: not self.shows(part), f"{part!r} to go")

    def click(self, name, within=None):
        """Presses a button or a switch, once it is sensitive."""
        self.find(name, within, lambda node: click_action(node) is not None
                  and has_state(node, "SENSITIVE")).queryAction().doAction(0)

    def menu(self, button, item):
        """Opens a menu button's menu, and picks an item."""
        holder = self.find(button)
        next(node for node in walk(holder)
             if click_action(node) is not None).queryAction().doAction(0)
        self.wait(lambda: next((node for node in walk(holder) if is_menu_item(node, item)
                                and has_state(node, "SENSITIVE")), None),
                  repr(item)).queryAction().doAction(0)

    def point(self, target, within=None, clicks=1, at=(0.5, 0.5)):
        """Clicks with the pointer on a name or a node: for rows, check buttons and pictures."""
        node = self.find(target, within) if isinstance(target, str) else target
        self.wait(lambda: node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width > 0,
                  "a size")
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        xdotool("mousemove", "--window", self.window_id(),
                int(box.x + box.width * at[0]), int(box.y + box.height * at[1]))
        if clicks:
            xdotool("click", "--repeat", clicks, "--delay", 20, 1)

    def select(self, name, within=None):
        """Selects the row of a list that holds this name."""
        node = self.find(name, within)
        while "Selection" not in node.parent.get_interfaces():
            node = node.parent
        node.parent.querySelection().selectChild(node.getIndexInParent())

    def fill(self, name, text, within=None):
        """Sets an entry or a spin button."""
        node = self.find(name, within, lambda node: {"EditableText", "Value"}
                         & set(node.get_interfaces()))
        if "Value" in node.get_interfaces():
            node.queryValue().currentValue = float(text)
        else:
            node.queryEditableText().setTextContents(str(text))

    def choose(self, name, position, within=None):
        """Picks a choice, counted from 0, in the drop-down of the row with this title."""
        xdotool("windowfocus", self.window_id())
        row = self.find(name, within, lambda node: node.getRoleName() == "list item")
        box = next(node for node in walk(row) if node.getRoleName() == "combo box")
        next(node for node in walk(box)
             if click_action(node) is not None).queryAction().doAction(0)
        self.wait(lambda: any(node.getRoleName() == "list" for node in walk(box)), "the choices")
        xdotool("key", "Home", *["Down"] * position, "Return")
        self.wait(lambda: all(node.getRoleName() != "list" for node in walk(box)), "the choice")

    def window_id(self):
        title = self.wait(self.windows, "a window")[0].name
        return self.wait(lambda: next(
            (found for found in xdotool("search", "--onlyvisible", "--name", "").split()[::-1]
             if xdotool("getwindowname", found) == title), None), f"the window {title!r}")

    def key(self, *keys):
        """Sends keys, such as "ctrl+r", to the newest window."""
        xdotool("windowfocus", "--sync", self.window_id(), "key", *keys)

    def look_away(self):
        """Takes the focus from the program."""
        xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", ""))
        self.wait(lambda: not has_state(self.windows()[0], "ACTIVE"), "the focus to go")

    def choose_file(self, path):
        """Answers the file chooser that is opening."""
        toolkit = gettext.translation("gtk40", "/usr/share/locale",
                                      [self.environment.get("LANGUAGE", "C")], fallback=True)
        signs = ["Other Locations", "Create Folder"]
        signs += [toolkit.gettext(sign) for sign in signs]

        def is_chooser(window):
            return window.getRoleName() == "file chooser" or any(
                node.name in signs for node in walk(window))

        def focused_entry():
            return next((node for node in walk(chooser) if has_state(node, "FOCUSED")
                         and "EditableText" in node.get_interfaces()), None)

        def answered():
            if chooser not in self.windows():
                return True
            xdotool("windowfocus", window, "key", "Return")
            time.sleep(0.5)

        chooser = self.wait(lambda: next(filter(is_chooser, self.windows()[:-1]), None),
                            "a file chooser")
        window = self.window_id()
        if chooser.getApplication().name == PROGRAMS[1] and Path(path).is_dir():
            self.key("alt+Home")  # among recent files, it takes no typed folder
        entry = self.wait(lambda: focused_entry() or self.key("ctrl+l"), "the location entry")
        entry.queryEditableText().setTextContents(str(path))
        self.wait(answered, "the chooser to close")

    def action(self, name, *argument):
        """Activates an action of the application, such as action("style", "'dark'")."""
        subprocess.run(["gapplication", "action", "org.podium.Podium", name, *argument], check=True)

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window_id(), width, height)

    def screenshot(self, path, whole_screen=False):
        """Saves the newest window, once it has stopped changing."""
        window = "root" if whole_screen else self.window_id()
        before = None
        for _ in range(10):
            time.sleep(0.3)
            picture = subprocess.check_output(["import", "-window", window, "-strip", "png:-"])
            if picture == before:
                break
            before = picture
        Path(path).write_bytes(picture)

    def dump(self):
        """What is on show, for a failure's log."""
        return [f"{node.getRoleName()}: {node.name}" for node in self.nodes()
                if node.name and not node.name.startswith(("Gtk", "Adw"))]


def enter_session():
    """Runs this script again under Xvfb and D-Bus, unless that is where it is."""
    if "PODIUM_TEST_SESSION" in os.environ:
        serve_notifications(NOTIFICATIONS)
        return
    with tempfile.TemporaryDirectory(prefix="podium-", ignore_cleanup_errors=True) as folder:
        environment = dict(
            os.environ, PODIUM_TEST_SESSION=folder, HOME=folder,
            XDG_RUNTIME_DIR=os.environ.get("PODIUM_RUNTIME_DIR", folder),
            GSK_RENDERER="cairo", GDK_BACKEND="x11", GIO_USE_VFS="local",
            GSETTINGS_BACKEND="memory", PYTHONDONTWRITEBYTECODE="1")
        environment.setdefault("LC_ALL", "C.UTF-8")
        if "PODIUM_COMMAND" not in os.environ:
            environment.update(GDK_DEBUG="no-portals", ADW_DISABLE_PORTAL="1")
        for name in ("G_DEBUG", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "MALLOC_PERTURB_"):
            environment.pop(name, None)
        # The session's services print on the standard output, which is kept for the script.
        sys.exit(subprocess.call(
            ["sh", "-c", 'exec "$@" 4>&1 >&2', "sh",
             "xvfb-run", "-a", "-s", f"-screen 0 {SCREEN[0]}x{SCREEN[1]}x24 -noreset",
             "dbus-run-session", "--", "sh", "-c", 'exec "$@" >&4', "sh",
             sys.executable, *sys.argv], env=environment))


def run_test(test):
    podium = Podium(Path(tempfile.mkdtemp(dir=os.environ["PODIUM_TEST_SESSION"])))
    try:
        test(podium)
        assert podium.process is None or podium.process.poll() is None, "podium ended early"
    except Skip:
        raise
    except Exception:
        if podium.process is not None and podium.process.poll() is None:
            print("On show:", "; ".join(podium.wait(podium.dump, "the widgets")), file=sys.stderr)
            if folder := os.environ.get("PODIUM_SCREENSHOTS"):
                podium.screenshot(Path(folder) / f"{test.__name__}.png", whole_screen=True)
        raise
    finally:
        podium.kill()
        podium.dead_end.close()


def main():
    """Runs the calling script's tests and prints TAP."""
    enter_session()
    tap.main(run_test)
