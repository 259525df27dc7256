// Lists the text on a page that cannot be read, with the root font at each of these percentages.
(percentages) => {
  const root = document.documentElement;
  const style = (element) => getComputedStyle(element);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  // Names this long may be shortened, and words this long broken.
  const [LONG_NAME, LONG_WORD] = [30, 14];
  const SLACK = 1.5;

  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    // A line's box is taller than its letters.
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }
  const across = (line, box) => line.left >= box.left - SLACK && line.right <= box.right + SLACK;
  const down = (line, box) => line.top >= box.top - SLACK && line.bottom <= box.bottom + SLACK;

  /** Scrolls as a person can, which leaves out boxes that only hide what overflows them. */
  function bringUp(node, place) {
    for (const box of ancestors(node.parentElement)) {
      if (box !== root && !scrolls(style(box).overflowY)) continue;
      const view = box === root ? new DOMRect(0, 0, innerWidth, innerHeight) : rectOf(box);
      const line = linesOf(node)[place];
      box.scrollTop += line.y - (view.y + view.height / 3);
      if (box !== root && box.tagName !== "MAIN") box.scrollLeft += line.x - view.x;
    }
    return linesOf(node)[place];
  }
  const rectOf = (element) => element.getBoundingClientRect();

  function faultOf(node, line, layer) {
    const own = node.parentElement;
    for (const box of ancestors(own).slice(0, -2)) {
      const { overflowX, display, position } = style(box);
      const frames = overflowX !== "visible" || box.matches("button, .button, .panel, .banner");
      const inside = across(line, rectOf(box)) && down(line, rectOf(box));
      if (frames && !inside && display !== "inline" && display !== "contents") {
        const shortened = overflowX === "hidden" && box.textContent.length > LONG_NAME;
        return shortened && box.matches("h1, .clamped, .name, .map *") ? null : "is cut off";
      }
      if (position === "fixed") break;
    }
    if (!across(line, { left: 0, right: root.clientWidth })) return "runs off the screen";
    if (!down(line, { top: 0, bottom: innerHeight })) return "cannot be scrolled to";
    for (const x of [line.left + 2, line.left + line.width / 2, line.right - 2]) {
      const over = document
        .elementsFromPoint(x, line.top + line.height / 2)
        .find((one) => !one.matches(".tap-shield, svg, svg *") && layer.includes(layerOf(one)));
      if (!over || over.contains(own)) continue;
      return `is covered by <${over.localName} class="${over.className}">`;
    }
    return null;
  }

  // A question that rises over a screen is meant to cover it, so each is read by itself.
  const layerOf = (element) => element.closest(".takeover, .incoming, .quick-drawer");

  function textFaults(node, large) {
    const layer = [layerOf(node.parentElement), null];
    const count = linesOf(node).length;
    for (const place of new Set([0, count - 1])) {
      if (count === 0 || !faultOf(node, linesOf(node)[place], layer)) continue;
      const fault = faultOf(node, bringUp(node, place), layer);
      if (fault) return fault;
    }
    if (count < 2 || large) return null;
    const broken = [...node.data.matchAll(/[\p{L}\d:]+/gu)].some(
      ({ 0: word, index }) =>
        word.length < LONG_WORD &&
        new Set(linesOf(node, index, index + word.length).map(({ y }) => y)).size > 1,
    );
    return broken ? "breaks inside a word" : null;
  }

  function faults(large) {
    const found = [];
    const shown = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      !element.closest(".unseen, svg, textarea, select, [aria-hidden=true]");
    const top = [...document.querySelectorAll(".takeover")].at(-1) ?? document.body;
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const fault = node.data.trim() && shown(node.parentElement) && textFaults(node, large);
      if (fault) found.push(`'${node.data.trim().slice(0, 40)}' ${fault}`);
    }
    const boxes = "input:not([type=checkbox], [type=radio], [type=file])";
    for (const field of [...top.querySelectorAll(boxes)].filter(shown)) {
      const { paddingLeft, paddingRight, fontSize } = style(field);
      const room =
        field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      const cut = field.value.length < LONG_WORD && field.scrollWidth > field.clientWidth + SLACK;
      const name = field.ariaLabel ?? field.labels[0]?.textContent.trim() ?? field.name;
      if (cut || room < Number.parseFloat(fontSize)) found.push(`the box '${name}' is too narrow`);
    }
    return found;
  }

  // Text that takes no taps has to be found at its place too.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  const places = [...document.querySelectorAll("*")].map((e) => [e, e.scrollLeft, e.scrollTop]);
  const found = percentages.flatMap((percentage) => {
    root.style.fontSize = `${percentage}%`;
    return faults(percentage > 100).map((fault) => `At ${percentage}%, ${fault}`);
  });
  root.style.fontSize = "";
  document.adoptedStyleSheets = [];
  for (const [element, x, y] of places) element.scrollTo(x, y);
  return [...new Set(found)];
};
