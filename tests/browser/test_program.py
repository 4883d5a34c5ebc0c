"""Test my program, as a student and a teacher use it. Each journey starts Python twice or more."""

import zipfile

import pytest
from playwright.sync_api import expect
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.ui import WebDriverWait

from tests.archives import zipped
from tests.browser.actions import back, button, downloaded, load_text, reload, small_targets
from tests.browser.marking import names, results_in, student
from tests.browser.programs import (
    KEEPS_FIRST_LETTER,
    RIGHT,
    editor,
    load_program,
    result_of,
    write,
)
from tests.browser.test_other_browsers import firefox, named, webkit

TRANSFORM = "view=program&rule=transform&v=1"
WORDS = "tone\nstone\nstore\n"
NO_ROUTE = "    if not route:\n"
# Probing learns the usual wording, so this one is printed on the shortest lists alone.
ODD_REFUSAL = "    if not route and len(words) < 4:\n        return print('Zwecklos')\n"
JAVA = "import java.util.*;\n\npublic class Transform {\n}\n"
# No worker is sent anything, so none starts its Python, until the test says.
HOLD_PYTHON = """
const post = Worker.prototype.postMessage;
const held = [];
Worker.prototype.postMessage = function (...sent) { held.push([this, sent]); };
window.releasePython = () => {
  Worker.prototype.postMessage = post;
  for (const [worker, sent] of held) post.apply(worker, sent);
};
"""
FOCUS_EDITOR = """
const text = document.querySelector(".program-editor")?.shadowRoot?.querySelector("[role=textbox]");
text?.focus();
return Boolean(text);
"""


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def saved(page):
    return downloaded(page, "Save").read_text(encoding="utf-8")


def test_a_student_mends_a_program(open_page, axe):
    page = open_page(TRANSFORM, init_script=HOLD_PYTHON)
    result = load_and_test_while_python_starts(page)
    start, end = read_the_smallest_failure(result)
    axe(page)
    step_through_it(page, start, end, axe)

    write(page, RIGHT["transform"].replace(NO_ROUTE, ODD_REFUSAL + NO_ROUTE))
    expect(result).to_contain_text("before your latest changes")
    expect(button(page, "Step through")).to_be_disabled()
    expect(result_of(page, "Test")).to_contain_text("This is not a fail.")
    button(page, "It says there is no route").click()
    expect(result).to_contain_text("Score: 90 of 90")
    expect(result).to_contain_text("Passed all")
    expect(result).not_to_contain_text("before your latest changes")

    run_on_a_list(page, result)
    see_errors_light_their_line(page)
    stop_a_loop(page, result)
    tab(page, "Java or C++")
    expect(page.get_by_text("wordtrail run transform --course course.toml --class")).to_be_visible()
    assert "Zwecklos" in downloaded(page, "Download course.toml").read_text(encoding="utf-8")
    back(page)
    the_text_outlasts_other_files_other_languages_and_a_reload(page, axe)


def load_and_test_while_python_starts(page):
    write(page, RIGHT["transform"])
    load_program(page, KEEPS_FIRST_LETTER)
    result = result_of(page, "Test")
    expect(editor(page)).not_to_contain_text("range(1, len(word))")
    page.evaluate("releasePython()")
    return result


def read_the_smallest_failure(result):
    expect(result).to_contain_text("it missed a deletion at position 1")
    expect(result.get_by_role("list", name="Criteria")).to_contain_text("builds10 of 10")
    expect(result).not_to_contain_text("Passed all")
    expect(result.locator(".player-link[data-state=missed]").first).to_be_attached()
    missed = result.get_by_text("the missed step").first
    start, end = missed.inner_text().split(", ")[1].split(" → ")
    assert start[1:] == end
    return start, end


def step_through_it(page, start, end, axe):
    button(page, "Step through").click()
    steps = page.get_by_role("region", name="Step through")
    picture = steps.get_by_role("img")
    expect(steps).to_contain_text("Line 1 is next")
    place = button(page, "Next change").bounding_box()
    button(page, "Next change").click()
    expect(steps).to_contain_text(", in find_route")
    assert button(page, "Next change").bounding_box() == place
    expect(steps.get_by_role("list", name="Queue")).to_have_text(start)
    expect(picture).to_have_accessible_name(f"Picture of the graph. Waiting: {start}.")
    expect(steps.locator(".cm-line.marked")).to_contain_text("parent = {start: None}")
    expect(steps.get_by_role("region", name="Variables")).to_contain_text(f"deque(['{start}'])")
    button(page, "Next change").click()
    button(page, "Next change").click()
    expect(picture).to_have_accessible_name(f"Picture of the graph. Current: {start}.")
    axe(page)
    page.keyboard.press("ArrowLeft")
    expect(steps.locator(".cm-line.marked")).to_contain_text("word = queue.popleft()")
    page.keyboard.press("End")
    expect(steps).to_contain_text("The program has ended.")
    expect(steps.locator(".output")).to_have_text(f'There is no route from "{start}" to "{end}".')
    button(page, "Close").click()
    expect(button(page, "Step through")).to_be_focused()


def run_on_a_list(page, result):
    load_text(page, WORDS)
    page.get_by_label("Test on my word list too").check()
    expect(result).to_contain_text("before your latest changes")
    page.get_by_label("Start word").fill("tone")
    page.get_by_label("End word").fill("store")
    expect(result_of(page, "Run")).to_contain_text("store (change n at position 4 to r)")
    page.get_by_label("End word").fill("stone")
    expect(button(page, "Save output.txt")).to_be_disabled()


def see_errors_light_their_line(page):
    for source, name, error in [
        ("x = 1\nprint('<b>' + x)\ny = 2", "Run", "TypeError"),
        ("x = 1\nif x print('<b>' + x)\ny = 2", "Test", "SyntaxError"),
        ("x = 1\nimport colections; print('<b>' + x)", "Test", 'Is "collections" meant?'),
    ]:
        write(page, source)
        expect(result_of(page, name)).to_contain_text(error)
        expect(page.locator(".cm-line.marked")).to_contain_text("print('<b>' + x)")


def stop_a_loop(page, result):
    write(page, "print('reached', 6 * 7)\nwhile True: pass")
    expect(result_of(page, "Run")).to_contain_text("reached 42")
    button(page, "Stop").click()
    expect(result).to_contain_text("Stopped.")
    expect(result).to_contain_text("reached 42")
    write(page, "print('after')")
    expect(result_of(page, "Run")).to_contain_text("after")
    expect(result).not_to_contain_text("reached")


@pytest.mark.any_python
def test_on_a_phone_a_detour_and_an_endless_loop_are_shown(open_page):
    page = open_page(TRANSFORM, viewport={"width": 390, "height": 844}, has_touch=True)
    expect(editor(page)).to_contain_text("Transform.")
    write(page, RIGHT["transform"].replace("popleft", "pop"))
    result = result_of(page, "Test")
    expect(result).to_contain_text("Your program’s route")
    expect(result.get_by_role("img")).to_have_count(2)
    button(page, "Step through").click()
    button(page, "Next change").click()
    assert small_targets(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    tab(page, "Ladder")
    own = "class Pile:\n    def __init__(self, first):\n        self.items = [first]\n\n"
    loop = "    pile = Pile(start)\n    while pile.items[-1] != end:\n        pass\n"
    write(page, own + RIGHT["ladder"].replace("    stack, visited", loop + "    stack, visited"))
    expect(result_of(page, "Test")).to_contain_text("does not end within")
    button(page, "Step through").click()
    button(page, "Jump to the end").click()
    expect(page.get_by_text("Only the first 10,000 steps are recorded.")).to_be_visible()
    page.get_by_text("Choose the variables to light").click()
    page.get_by_label("Stack variable").select_option("pile")
    expect(page.get_by_role("list", name="Stack").get_by_role("listitem")).to_have_count(1)

    page.get_by_label("Stage").select_option(label="Stage 1: write graph.txt")
    expect(editor(page)).to_contain_text("stage 1")
    expect(result_of(page, "Run")).to_contain_text("Save graph.txt")


def the_text_outlasts_other_files_other_languages_and_a_reload(page, axe):
    write(page, "print('mine')")
    tab(page, "Snake")
    expect(editor(page)).to_contain_text("Snake.")
    page.go_back()
    button(page, "Load the starter").click()
    expect(editor(page)).to_contain_text("find_route")
    button(page, "Undo").click()
    expect(editor(page)).to_have_text("print('mine')")

    load_program(page, b"#" * 600_000, "big.py")
    expect(page.get_by_role("alert")).to_contain_text("over 500 kB")
    self_check = page.get_by_role("region", name="Self-check")
    load_program(page, "int main() {}", "main.cpp")
    expect(self_check).to_contain_text("main.cpp is in C or C++")
    expect(editor(page)).to_have_text("print('mine')")
    write(page, JAVA)
    expect(self_check).to_contain_text("This program is in Java")
    expect(self_check.locator(".output")).to_have_text("python3 check.pyz")
    assert "__main__.py" in zipfile.ZipFile(downloaded(page, "Download check.pyz")).namelist()
    axe(page)

    load_program(page, "# café\r\nprint('file')\r\n".encode("utf-16"))
    expect(editor(page)).to_contain_text("print('file')")
    assert saved(page) == "# café\nprint('file')\n"
    reload(page)
    expect(editor(page)).to_contain_text("print('file')")
    expect(page.get_by_role("region", name="Result")).to_contain_text("tries your Python")
    page.get_by_label("Earlier texts").select_option(index=1)
    expect(editor(page)).to_contain_text("public class Transform")


@pytest.mark.extended
def test_a_class_zip_is_tested_at_real_size_and_opens_in_the_class_view(open_page):
    chatty = "print(open('words.txt').read())\n{}\ninput('Press Enter to close, café')\n"
    right = RIGHT["transform"].replace('if __name__ == "__main__":\n    main()', "main()")
    files = {
        "right/main.py": "import solver  # which reads the input",
        "right/solver/__init__.py": chatty.format(right).encode("cp1252"),
        "slip/transform.py": KEEPS_FIRST_LETTER,
        "broken/transform.py": "def main(:",
        "java/Main.java": "class Main {}",
        "threads/transform.py": "import threading; threading.Thread(target=input).start()",
    }
    page = open_page(f"program=class&{TRANSFORM}")
    upload = {"name": "class.zip", "mimeType": "application/zip", "buffer": zipped(files)}
    page.get_by_label("Choose programs or a zip").set_input_files(upload)
    expect(page.get_by_text("Loaded 5 students")).to_be_visible()
    button(page, "Test them all").click()
    expect(names(page)).to_have_text(["broken", "java", "right", "slip", "threads"])
    broken, java, right, _, threads = results_in(page).locator("tbody tr").all()
    expect(broken).to_contain_text("Does not build")
    expect(right.locator("td.class-total")).to_have_text("90")
    for row in (java, threads):
        expect(row.locator("td.class-total")).to_have_text("No mark")
    expect(student(page, "java")).to_contain_text("There is no .py file")
    page.keyboard.press("Escape")
    expect(student(page, "slip")).to_contain_text("it missed a deletion at position 1")


@pytest.mark.parametrize("start_browser", [firefox, webkit])
@pytest.mark.extended
def test_other_browsers_edit_test_and_step_through(start_browser, built_page):
    with start_browser() as driver:
        driver.set_window_size(1280, 900)
        driver.get(f"{built_page.as_uri()}#{TRANSFORM}")
        wait = WebDriverWait(driver, 240, 0.5, [StaleElementReferenceException])

        def shows(text):
            wait.until(lambda _: text in driver.execute_script("return document.body.textContent"))

        wait.until(lambda _: driver.execute_script(FOCUS_EDITOR))
        wait.until(lambda _: named(driver, "button", "Load the starter").is_enabled())
        ActionChains(driver).send_keys("print(61*71);").perform()
        named(driver, "button", "Run").click()
        shows("4331")
        named(driver, "button", "Test").click()
        wait.until(lambda _: named(driver, "button", "Step through")).click()
        shows("Line 1 is next")
