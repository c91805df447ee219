"""Drives playground.html through each of its uses, at desktop and at phone width."""

import base64
import os
import subprocess
from pathlib import Path

from playwright.sync_api import expect
from replay import BrowserTest, lem_in, sample

PAGE = Path("playground.html").resolve()
MARKUP = "<img/src/onerror=alert(1)></script>"
TRAP = sample("valid/shortest-route-blocks-two.map")
NO_ENDS = "#######\n#.....#\n#####.#\n#.....#\n#######\n"

DROP = """async ([selector, name, type, data]) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
    transfer.items.add(new File([bytes], name, {type}));
    document.querySelector(selector).dispatchEvent(
        new DragEvent('drop', {dataTransfer: transfer, bubbles: true, cancelable: true}));
}"""

AS_JPEG = """(rows) => {
    const canvas = Object.assign(document.createElement('canvas'), {width: 140, height: 100});
    const pen = canvas.getContext('2d');
    rows.forEach((row, y) => [...row].forEach((cell, x) => {
        pen.fillStyle = cell === '#' ? 'black' : 'white';
        pen.fillRect(20 * x, 20 * y, 20, 20);
    }));
    return canvas.toDataURL('image/jpeg').split(',')[1];
}"""

IN_THE_WORKER = """async (commands) => {
    const text = (id) => document.getElementById(id).textContent;
    const bytes = (data) => Uint8Array.from(atob(data.trim()), (c) => c.charCodeAt(0));
    const worker = new Worker(URL.createObjectURL(new Blob([text('worker')])));
    const results = [];
    for (const [words, input] of commands) {
        const code = results.length ? null : bytes(text('module'));
        worker.postMessage({code, words, inputs: {0: bytes(input)}});
        const {data} = await new Promise((resolve) => { worker.onmessage = resolve; });
        const out = Array.from(data.out, (byte) => String.fromCharCode(byte)).join('');
        results.push([data.status, btoa(out), data.err]);
    }
    return results;
}"""


def encoded(data):
    return base64.b64encode(data).decode()


class Desktop(BrowserTest):
    size = (1280, 800)

    def setUp(self):
        self.visit(PAGE, size=self.size)
        self.shows("headline", "OK turns=8 moves=40 optimum=8 proved")
        self.replay = self.page.frame_locator("#replay")

    def tearDown(self):
        width = self.page.evaluate("document.documentElement.scrollWidth")
        self.assertLessEqual(width, self.size[0])

    def has(self, name, text):
        expect(self.page.locator(f"#{name}")).to_contain_text(text)

    def drop(self, selector, data, kind=""):
        self.page.evaluate(DROP, [selector, MARKUP, kind, encoded(data)])

    def saved(self, label):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=f"Save {label}").click()
        return Path(download.value.path()).read_bytes()

    def click_cell(self, x, y, columns=7, rows=5):
        picture = self.page.locator("#picture")
        box = picture.bounding_box()
        across, down = box["width"] / columns, box["height"] / rows
        picture.click(position={"x": (x + 0.5) * across, "y": (y + 0.5) * down})

    def test_a_typed_map_is_solved_proved_replayed_and_saved(self):
        text = f"2\n##start\n{MARKUP} 0 0\nb 1 0\n##end\nc 2 0\n{MARKUP}-b\nb-c\n"
        self.page.fill("#map", text)
        self.shows("headline", "OK turns=3 moves=4 optimum=3 proved")
        expect(self.replay.locator("#grade")).to_have_text("Optimal, proved")
        self.assertEqual(self.saved("the solution"), lem_in("--proof", text.encode()))
        self.assertIn(b"<canvas", self.saved("the replay"))

    def test_an_error_points_at_its_line(self):
        self.page.fill("#map", f"1\n##start\na 0 0\n##end\nb 1 0\na-{MARKUP}\na-b\n")
        self.has("messages", f'ERROR: line 6: link to unknown room "{MARKUP}"')
        self.page.get_by_role("button", name="Go to line 6").click()
        selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
        self.assertEqual(self.page.locator("#map").evaluate(selected), f"a-{MARKUP}")

    def test_a_dropped_flyin_map_is_solved(self):
        self.drop("main", sample("flyin/valid/mast.map").decode().encode("utf-16"))
        expect(self.replay.locator("#size")).to_contain_text("3 drones")
        self.has("headline", " proved")

    def test_an_output_gets_its_verdict_explanation_and_foul(self):
        self.drop("#output", lem_in("--max-routes 1", TRAP))
        self.shows("headline", "OK turns=12 moves=30 optimum=8")
        self.has("details", "Take 2 routes")
        expect(self.replay.locator("#explanation")).to_contain_text("Take 2 routes")
        self.page.fill("#output", f"L1-a\nL1-{MARKUP}\n")
        self.has("headline", f'KO turn 2: L1 enters unknown room "{MARKUP}"')
        self.replay.locator("#show-foul").click()
        expect(self.replay.locator("#foul-message")).to_contain_text(MARKUP)

    def test_a_dropped_text_maze_finds_its_tab_and_each_walker_walks_it(self):
        maze = sample("mazes/blocks.txt")
        self.drop("#map", maze)
        self.shows("headline", "route=22 walked=22 shortest=22")
        expect(self.page.locator("#walkers tbody tr")).to_have_count(6)
        self.page.get_by_role("button", name="tremaux").click()
        self.shows("headline", lem_in("tremaux --summary", maze).decode())
        self.assertEqual(self.saved("the picture"), lem_in("tremaux --draw png", maze))

    def test_a_dropped_file_spoils_no_other_work(self):
        self.page.fill("#output", "L1-hall")
        self.drop("main", sample("mazes/blocks.txt"))
        self.has("headline", "route=22")
        self.page.click("#map-tab")
        expect(self.page.locator("#map")).to_have_value(TRAP.decode())
        self.page.click("#chmaze-tab")
        self.drop("main", sample("test1.map"))
        self.shows("whose", "Your solver's run")
        self.has("headline", "L1 is left behind")

    def test_an_output_alone_is_judged_on_its_echo(self):
        self.page.fill("#map", "")
        self.page.fill("#output", lem_in("--max-routes 1", TRAP).decode())
        self.shows("headline", "OK turns=12 moves=30 optimum=8")
        expect(self.page.locator("#headline")).to_have_class("fair")

    def test_the_ends_of_a_text_maze_are_clicked(self):
        self.page.click("#maze-tab")
        self.page.fill("#maze", NO_ENDS)
        self.shows("click-prompt", "Click the start, and then the end.")
        self.click_cell(0, 1)
        self.shows("click-prompt", "Now click the end.")
        self.click_cell(1, 3)
        self.shows("headline", "route=10 walked=10 shortest=10")

    def test_the_ends_of_a_jpeg_are_clicked(self):
        jpeg = base64.b64decode(self.page.evaluate(AS_JPEG, NO_ENDS.split()))
        self.drop("main", jpeg, "image/jpeg")
        self.shows("click-prompt", "Click the start, and then the end.")
        self.click_cell(1, 1)
        self.click_cell(1, 3)
        expect(self.page.locator("#headline")).to_have_class("good")
        self.has("headline", "route=1")

    def test_chmaze_cases_are_answered_and_replayed(self):
        self.drop("main", sample("chmaze/must-wait.txt"))
        self.has("details", "Case 1: Luke and Leia can escape in 3 steps.")
        expect(self.replay.locator("#turns")).to_have_text("3")

    def test_every_example_and_kind_gives_a_result(self):
        for tab in ("map", "maze", "chmaze"):
            self.page.click(f"#{tab}-tab")
            panel = self.page.locator(f"#{tab}-panel")
            for name in panel.locator(".examples option").all_text_contents()[1:]:
                panel.locator(".examples").select_option(name)
                expect(self.page.locator("#headline.good")).not_to_be_empty()
            panel.get_by_role("button", name="Generate").click()
            self.has("messages", "lem-in generate --")
            expect(self.page.locator("#headline.good")).not_to_be_empty()

    def test_a_long_job_is_cancelled_and_memory_may_run_out(self):
        panel = self.page.locator("#map-panel")
        panel.locator("[name=kind]").select_option("--changing")
        panel.locator("[name=rooms]").fill("100000")
        panel.get_by_role("button", name="Generate").click()
        self.shows("state", "Working")
        self.page.click("#cancel")
        self.shows("state", "Cancelled")
        panel.locator("[name=kind]").select_option("--grid")
        panel.locator("[name=rooms]").fill("16000000")
        panel.get_by_role("button", name="Generate").click()
        self.has("messages", "ERROR: out of memory")
        panel.locator(".examples").select_option("test1.map")
        self.has("headline", " proved")


class Phone(Desktop):
    size = (390, 800)


class Module(BrowserTest):
    def test_it_prints_the_same_bytes_as_the_native_binary_on_every_sample(self):
        commands = {
            "mazes": ("maze", "maze --compare", "tremaux --draw png", "convert", "check"),
            "chmaze": ("chmaze --route", "convert"),
            "convert": ("convert",),
        }
        for_maps = ("--proof", "--fewest-moves", "--dialect epitech", "view")
        runs = [
            (words.split(), path.read_bytes())
            for path in sorted(Path("maps").rglob("*.*"))
            for words in commands.get(path.parts[1], for_maps)
        ]
        self.visit(PAGE)
        kinds = self.page.locator("[name=kind] option").all_text_contents()
        runs += [(["generate", "--seed=1", *kind.split()], b"") for kind in kinds]
        self.assertGreater(len(runs), 400)
        results = self.page.evaluate(IN_THE_WORKER, [[w, encoded(d)] for w, d in runs])
        for (words, data), result in zip(runs, results, strict=True):
            command = [os.environ.get("LEM_IN", "./lem-in"), *words]
            done = subprocess.run(command, input=data, capture_output=True, check=False)
            wanted = [done.returncode, encoded(done.stdout), done.stderr.decode()]
            self.assertEqual(result, wanted, (words, data[:200]))
