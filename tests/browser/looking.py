"""What a designer would measure: nothing scrolls, is cut off or covered, or is too small to tap."""

from tests.harness.browsing import PHONE, TABLET, assert_accessible

TABLETS = ((768, 1024), (1366, 768), (800, 1280), PHONE, TABLET)
PROJECTORS = ((1920, 1080), (1024, 768))
# In pixels. Each is the same share of its screen's width.
BACK_ROW_TYPE = {(1920, 1080): 60, (1024, 768): 32, (1280, 720): 40}
FINGER, POINTER = 48, 24

_FAULTS = """async (least) => {
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const name = (each) => `${each.tagName}.${each.className} "${each.innerText.slice(0, 20)}"`;
  const all = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => !each.closest("[inert]"))
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const mayScroll = (each) => each.closest(".sheet, .console");
  const faults = [];
  for (const box of all("html, .screen, .game, .room, .fit, .trouble, .sheet")) {
    const below = mayScroll(box) ? 0 : box.scrollHeight - box.clientHeight;
    const over = Math.max(box.scrollWidth - box.clientWidth, below);
    const way = below === over ? "down" : "across";
    if (over > 1) faults.push(`${name(box)} overflows ${way} by ${over}`);
  }
  for (const each of all("#root :is(button, a, input, .pea, .pod, .pile, .marker, .face)")) {
    if (mayScroll(each)) each.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) {
      faults.push(`${name(each)} is off the screen`);
    } else if (each.matches("a, :enabled")) {
      const reached = document.elementFromPoint(left + width / 2, top + height / 2);
      if (!each.contains(reached)) faults.push(`${name(each)} is covered`);
      if (Math.min(width, height) < least - 0.1) faults.push(`${name(each)}: ${width}x${height}`);
    }
  }
  return [...new Set(faults)];
}"""
_SMALLEST_TYPE = """(elements) => Math.min(...elements
  .filter((each) => each.offsetWidth > 1)
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
# Every piece of text that the class is to read, on the slides that wait their turn too.
_HARD_TO_READ = """(least) => {
  const forAdults = ".controls, .steps, .trouble, .unseen, .guest small";
  const texts = document.createTreeWalker(document.getElementById("room"), NodeFilter.SHOW_TEXT);
  const [faults, range] = [[], document.createRange()];
  let measured = 0;
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    const { fontSize, color } = getComputedStyle(element);
    if (!data.trim() || !element.checkVisibility() || element.closest(forAdults)) continue;
    if (color === "rgba(0, 0, 0, 0)") continue;
    measured += 1;
    if (parseFloat(fontSize) < least - 0.01) faults.push(`"${data.trim()}" is ${fontSize}`);
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    const middle = (text.top + text.bottom) / 2;
    for (let box = element; box.id !== "screen"; box = box.parentElement) {
      const isFrame = box.matches(".table-tile, .group, .invitation, .shown-word, .strip > *");
      if (!isFrame && getComputedStyle(box).overflowX === "visible") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (Math.min(text.left - left, right - text.right, middle - top, bottom - middle) < -1) {
        faults.push(`"${data.trim()}" sticks out of .${box.className}`);
      }
    }
  }
  for (const box of document.querySelectorAll(".fit")) {
    const over = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
    if (over > 1) faults.push(`.${box.firstElementChild.className} overflows by ${over}`);
  }
  return measured ? [...new Set(faults)] : ["nothing to read"];
}"""


def wait_for_guards(page):
    """Until every control takes taps again. Playwright's own taps wait by themselves."""
    page.locator("[data-js-settling]").wait_for(state="detached")
    page.locator("#tap-guard").wait_for(state="hidden")


def faults_at(page, size, least):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    wait_for_guards(page)
    return page.evaluate(_FAULTS, least)


def assert_fits(page, sizes=TABLETS, least=FINGER):
    """Open the page with reduced motion, so that nothing is measured on its way."""
    faults = {size: found for size in sizes if (found := faults_at(page, size, least))}
    assert not faults, faults


def assert_well_made(page, sizes=TABLETS, least=FINGER):
    assert_fits(page, sizes, least)
    assert_accessible(page)


def assert_readable_from_the_back(page):
    """Nothing scrolls or is cut off, and no type for children is smaller than `BACK_ROW_TYPE`."""
    faults = {
        size: found
        for size, least in BACK_ROW_TYPE.items()
        if (found := faults_at(page, size, POINTER) + page.evaluate(_HARD_TO_READ, least))
    }
    assert not faults, faults


def smallest_type(page, selector):
    return page.locator(selector).evaluate_all(_SMALLEST_TYPE)
