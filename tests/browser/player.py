"""The search player, as its tests drive it."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.support import solve

BOXES = """(elements) => elements.map((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left + scrollX, top + scrollY, right + scrollX, bottom + scrollY].map(Math.round);
})"""


class Player:
    def __init__(self, page, tab=None, start=None, end=None):
        """Opens the player on a tab's puzzle; without a tab it is open already."""
        self.page, self.lanes = page, page.locator(".watch-lane")
        self.timeline = page.get_by_role("slider", name="Timeline")
        self.sentence = self.lanes.first.locator(".watch-sentence")
        if tab:
            solve(page, tab, start, end)
            page.get_by_role("button", name="Watch the search").click()
            self.shows(0)

    def choose(self, first, second=""):
        self.page.get_by_label("Algorithm").select_option(first)
        self.page.get_by_label("Compare with").select_option(second)
        expect(self.lanes).to_have_count(2 if second else 1)
        name = self.page.get_by_label("Algorithm").locator(f'[value="{first}"]').text_content()
        expect(self.lanes.first).to_have_attribute("aria-label", name)
        self.go(0)

    @property
    def last(self):
        return int(self.timeline.get_attribute("max"))

    def go(self, step):
        self.timeline.fill(str(step))
        self.shows(step)

    def shows(self, step):
        drawn = self.page.locator(f'.watch-lane[data-step="{step}"] .player-word')
        expect(drawn).not_to_have_count(0)

    def press(self, key, step):
        self.page.keyboard.press(key)
        self.shows(step)

    def present(self):
        self.page.get_by_role("button", name="Present").click()
        self.page.locator("dialog .player-word").first.wait_for()

    def words(self, state):
        names = self.lanes.first.locator(f'.player-word[data-state="{state}"] .player-name')
        return sorted(names.all_text_contents())

    def held(self, title):
        return self.page.get_by_role("list", name=title).locator("span").all_text_contents()

    def boxes(self, selector):
        return self.page.locator(selector).evaluate_all(BOXES)

    def check_labels(self):
        """No two labels touch, and each is in the frame and holds its word."""
        (frame, *_), labels = self.boxes(".player-canvas"), self.boxes(".player-word")
        assert len(labels) > 1
        for a, b in combinations(labels, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert len(self.boxes(".player-canvas")) > 1 or all(within(box, frame) for box in labels)
        assert all(map(within, self.boxes(".player-name"), self.boxes(".player-word rect")))


def within(inner, outer):
    return (
        outer[0] <= inner[0] <= inner[2] <= outer[2]
        and outer[1] <= inner[1] <= inner[3] <= outer[3]
    )
