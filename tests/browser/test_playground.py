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

NOTE_COMMANDS = """() => {
    const post = Worker.prototype.postMessage;
    window.commands = [];
    Worker.prototype.postMessage = function (message) {
        commands.push(message.words[0]);
        post.call(this, message);
    };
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

    def press(self, label):
        self.page.get_by_role("button", name=label).click()

    def test_a_typed_map_is_solved_once_proved_replayed_and_saved(self):
        text = f"2\n##start\n{MARKUP} 0 0\nb 1 0\n##end\nc 2 0\n{MARKUP}-b\nb-c\n"
        self.page.evaluate(NOTE_COMMANDS)
        self.page.fill("#input", text)
        self.shows("headline", "OK turns=3 moves=4 optimum=3 proved")
        self.shows("kind", "Taken for a lem-in map, and solved.")
        self.assertEqual(self.page.evaluate("commands"), ["maze", "view"])
        expect(self.replay.locator("#grade")).to_have_text("Optimal, proved")
        self.assertEqual(self.saved("the solution"), lem_in("--proof", text.encode()))
        self.assertIn(b"<canvas", self.saved("the replay"))

    def test_a_map_whose_link_looks_like_a_move_has_its_plan_saved(self):
        text = "2\n##start\nD1 0 0\n##end\na 1 0\nD1-a\n"
        self.page.fill("#input", text)
        self.shows("headline", "OK turns=1 moves=2 optimum=1 proved")
        self.assertEqual(self.saved("the solution"), lem_in("--proof", text.encode()))

    def test_an_error_points_at_its_line(self):
        self.page.fill("#input", f"1\n##start\na 0 0\n##end\nb 1 0\na-{MARKUP}\na-b\n")
        self.has("messages", f'ERROR: line 6: link to unknown room "{MARKUP}"')
        self.press("Go to line 6")
        selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
        self.assertEqual(self.page.locator("#input").evaluate(selected), f"a-{MARKUP}")

    def test_an_error_offers_the_control_that_cures_it(self):
        self.page.fill("#input", lem_in("--dialect epitech", TRAP).decode())
        self.has("headline", "is a move of Epitech's")
        expect(self.page.locator("main")).not_to_contain_text("--")
        self.press("Rules epitech")
        self.has("headline", "OK turns=8")
        self.page.select_option("#examples", "test1.map")
        self.page.fill("#input", "Hello\n" + lem_in("", TRAP).decode())
        self.press("Read past other text")
        self.has("headline", "OK turns=8")

    def test_a_flyin_map_is_solved_or_judged_with_its_moves(self):
        mast = sample("flyin/valid/mast.map")
        self.drop("main", mast.decode().encode("utf-16"))
        expect(self.replay.locator("#size")).to_contain_text("3 drones")
        self.has("headline", " proved")
        self.page.fill("#input", (mast + lem_in("", mast)).decode())
        self.shows("kind", "Taken for a solver's run on a Fly-in map.")
        self.has("headline", "OK turns=5")

    def test_a_whole_output_is_judged_on_its_echo(self):
        self.page.fill("#input", lem_in("--max-routes 1", TRAP).decode())
        self.shows("headline", "OK turns=12 moves=30 optimum=8")
        expect(self.page.locator("#headline")).to_have_class("fair")

    def test_an_output_apart_gets_its_verdict_explanation_and_foul(self):
        self.drop("#apart", lem_in("--max-routes 1", TRAP))
        self.shows("headline", "OK turns=12 moves=30 optimum=8")
        expect(self.replay.locator("#explanation")).to_contain_text("Take 2 routes")
        self.page.fill("#output", f"L1-a\nL1-{MARKUP}\n")
        self.has("headline", f'KO turn 2: L1 enters unknown room "{MARKUP}"')
        self.replay.locator("#show-foul").click()
        expect(self.replay.locator("#foul-message")).to_contain_text(MARKUP)

    def test_moves_alone_ask_for_their_map(self):
        self.page.fill("#input", "L1-b\n")
        self.press("add the map")
        self.page.fill("#input", "1\n##start\na 0 0\n##end\nb 1 0\na-b\n")
        self.shows("headline", "OK turns=1 moves=1 optimum=1")
        self.has("kind", "from the lower box")
        self.page.click("#apart summary")
        self.shows("kind", "Taken for a lem-in map, and solved.")
        self.page.fill("#input", "Error: no path\n")
        self.press("add the map")

    def test_moves_after_other_text_are_a_run(self):
        self.page.fill("#input", "1\n##start\na 0 0\n##end\nb 1 0\na-b\n\nTurn 1: L1-b")
        self.press("Read past other text")
        self.shows("headline", "OK turns=1 moves=1 optimum=1")

    def test_a_network_shows_its_bottlenecks_and_saves_its_plan(self):
        school = sample("networks/school.map")
        self.drop("main", school)
        self.shows("kind", "Taken for a network, and solved.")
        expect(self.replay.locator("#bottlenecks button").first).to_be_attached()
        expect(self.replay.locator("#curve-exits path").first).to_be_attached()
        self.assertEqual(self.saved("the plan as JSON"), lem_in("--print json", school))

    def test_a_maze_is_read_once_and_each_walker_walks_it(self):
        maze = sample("mazes/blocks.txt")
        self.page.evaluate(NOTE_COMMANDS)
        self.drop("#input", maze)
        self.shows("headline", "route=22 walked=22 shortest=22")
        self.assertEqual(self.page.evaluate("commands"), ["maze"])
        self.press("Compare the walkers")
        expect(self.page.locator("#walkers tbody tr")).to_have_count(6)
        self.press("tremaux")
        self.shows("headline", lem_in("tremaux --summary", maze).decode())
        self.assertEqual(self.saved("the picture"), lem_in("tremaux --draw png", maze))

    def test_the_other_readings_of_a_maze_are_buttons(self):
        self.page.fill("#input", "#######\n#S ~ E#\n#  ~  #\n#     #\n#######\n")
        self.has("headline", "route=8")
        expect(self.page.locator("#messages")).not_to_contain_text("--")
        self.press("Walls #")
        self.has("headline", "route=4")
        self.press("Forget my choices")
        self.has("headline", "route=8")

    def test_an_a_maze_ing_file_is_audited_with_or_without_its_configuration(self):
        config = sample("a-maze-ing/valid/playable.txt").decode()
        maze = lem_in("generate --a-maze-ing --seed 1", config.encode()).decode()
        self.page.fill("#input", maze)
        self.shows("kind", "Taken for an A-Maze-ing file, without its configuration.")
        self.has("headline", "OK path=")
        for text in (config + maze + "# done", "# mine\n" + maze + "\n" + config):
            self.page.fill("#input", text.replace("=False", "=True"))
            self.has("headline", "KO ")
            self.page.fill("#input", text)
            self.has("headline", "OK path=")
            self.has("kind", "with its configuration")
        self.page.fill("#input", config)
        self.has("kind", "configuration alone")
        self.page.fill("#input", maze + "\nWIDTH=x\nPERFECT=True\n")
        self.press(f"Go to line {maze.count(chr(10)) + 2}")

    def test_the_ends_of_a_text_maze_are_clicked(self):
        self.page.fill("#input", NO_ENDS)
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
        self.shows("click-prompt", "Now click the end.")
        self.click_cell(1, 3)
        expect(self.page.locator("#headline")).to_have_class("good")
        self.has("headline", "route=1")

    def test_chmaze_cases_are_answered_and_replayed(self):
        self.drop("main", sample("chmaze/must-wait.txt"))
        self.has("details", "Case 1: Luke and Leia can escape in 3 steps.")
        expect(self.replay.locator("#turns")).to_have_text("3")

    def test_every_example_and_a_generated_map_give_a_result(self):
        for name in self.page.locator("#examples option").all_text_contents()[1:]:
            self.page.select_option("#examples", name)
            expect(self.page.locator("#headline.good")).not_to_be_empty()
        self.press("Generate")
        self.has("messages", "lem-in generate --")
        expect(self.page.locator("#headline.good")).not_to_be_empty()

    def test_a_long_job_is_cancelled_and_memory_may_run_out(self):
        self.page.select_option("[name=kind]", "--changing")
        self.page.fill("[name=rooms]", "100000")
        self.press("Generate")
        self.shows("state", "Working")
        self.page.click("#cancel")
        self.shows("state", "Cancelled")
        self.page.select_option("[name=kind]", "--grid")
        self.page.fill("[name=rooms]", "16000000")
        self.press("Generate")
        self.has("messages", "ERROR: out of memory")
        self.page.select_option("#examples", "test1.map")
        self.has("headline", " proved")


class Phone(Desktop):
    size = (390, 800)
    # The slowest test, and the width plays no part in it.
    test_a_long_job_is_cancelled_and_memory_may_run_out = None


class Module(BrowserTest):
    def test_it_prints_the_same_bytes_as_the_native_binary_on_every_sample(self):
        commands = {
            "mazes": (
                "maze",
                "maze --compare",
                "tremaux --draw png",
                "convert",
                "check",
            ),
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
        options = self.page.locator("[name=kind] option").all()
        kinds = [option.get_attribute("value") for option in options]
        runs += [(["generate", "--seed=1", *kind.split()], b"") for kind in kinds]
        self.assertGreater(len(runs), 400)
        results = self.page.evaluate(IN_THE_WORKER, [[w, encoded(d)] for w, d in runs])
        for (words, data), result in zip(runs, results, strict=True):
            command = [os.environ.get("LEM_IN", "./lem-in"), *words]
            done = subprocess.run(command, input=data, capture_output=True, check=False)
            wanted = [done.returncode, encoded(done.stdout), done.stderr.decode()]
            self.assertEqual(result, wanted, (words, data[:200]))
