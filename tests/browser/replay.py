"""Opens a page in Chromium and uses it as a reader would."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright


def lem_in(arguments, text=b""):
    command = [os.environ.get("LEM_IN", "./lem-in"), *arguments.split()]
    return subprocess.run(command, input=text, capture_output=True, check=True).stdout


def sample(name):
    return Path("maps", name).read_bytes()


class BrowserTest(unittest.TestCase):
    """Each test also fails on a console message, an exception, a dialog or a request."""

    @classmethod
    def setUpClass(cls):
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        if not chromium:
            raise RuntimeError("chromium is not on PATH")
        playwright = sync_playwright().start()
        cls.addClassCleanup(playwright.stop)
        # Playwright loses track of a frame that keeps changing its process.
        cls.browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-site-isolation-trials"]
        )
        cls.addClassCleanup(cls.browser.close)
        expect.set_options(timeout=20000)

    def visit(self, file, motion="reduce", scheme="light", size=(1280, 720)):
        page = self.page = self.browser.new_page(
            reduced_motion=motion,
            color_scheme=scheme,
            viewport={"width": size[0], "height": size[1]},
        )
        noise = []
        self.addCleanup(self.assertEqual, noise, [])
        self.addCleanup(page.close)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: noise.append(str(what)))
        own = (file.as_uri(), "blob:")
        page.on("request", lambda it: it.url.startswith(own) or noise.append(it.url))
        page.goto(file.as_uri())

    def shows(self, name, text):
        expect(self.page.locator(f"#{name}")).to_have_text(text)


class ReplayTest(BrowserTest):
    def open(self, text, motion="reduce", scheme="light"):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        file = Path(folder.name, "run.html")
        file.write_bytes(lem_in("view", text))
        self.visit(file, motion, scheme)
        self.settle()

    def settle(self):
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def find(self, text):
        self.page.fill("#search", text)
        self.press("Enter")
        self.page.locator("#search").blur()

    def centre(self):
        box = self.page.locator("#stage").bounding_box()
        return box["width"] / 2, box["height"] / 2

    def hover(self, x, y):
        """The tooltip at that pixel, or None."""
        self.page.mouse.move(x, y)
        self.settle()
        tooltip = self.page.locator("#tooltip")
        return tooltip.text_content() if tooltip.is_visible() else None

    def colour(self, x, y, canvas="action"):
        """The pixel as #rrggbb, or None where nothing is drawn."""
        red, green, blue, alpha = self.page.evaluate(
            """([id, x, y]) => {
                const copy = new OffscreenCanvas(1, 1).getContext('2d');
                copy.drawImage(document.getElementById(id), -Math.floor(x), -Math.floor(y));
                return [...copy.getImageData(0, 0, 1, 1).data];
            }""",
            [canvas, x, y],
        )
        return f"#{red:02x}{green:02x}{blue:02x}" if alpha else None

    def paint(self, name):
        """A colour of the style sheet."""
        script = "name => getComputedStyle(document.body).getPropertyValue(name).trim()"
        return self.page.evaluate(script, f"--{name}")

    def grid(self, room, place):
        """Centres the room at that place, and gives the pixel for any other place.

        For maps with rooms one unit apart that are small enough to get the widest pitch.
        """
        self.find(room)
        self.press("Escape")
        left, top = self.centre()
        return lambda x, y: (left + 190 * (x - place[0]), top + 190 * (y - place[1]))
