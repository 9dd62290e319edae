/**
 * The texts under some elements that cannot be read whole: those that the window or an ancestor
 * cuts off, and those that spill out of their button or their figure.
 */
export function cutTexts(locator) {
  return locator.evaluateAll((roots) => {
    const isWithin = (inner, outer, slack) =>
      inner.left > outer.left - 1 &&
      inner.right < outer.right + 1 &&
      inner.top > outer.top - slack &&
      inner.bottom < outer.bottom + slack;

    const isCut = (node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      const frames = [new DOMRect(0, -1e6, document.documentElement.clientWidth, 2e6)];
      for (let each = node.parentElement; each !== document.body; each = each.parentElement) {
        const { overflowX, clipPath } = getComputedStyle(each);
        // What is only for screen readers is clipped on purpose.
        if (clipPath !== 'none') return false;
        const isFrame = each.matches('.button, .figures div, .playfield, .match');
        if (isFrame || /hidden|clip/.test(overflowX)) frames.push(each.getBoundingClientRect());
      }
      // A line's box is somewhat higher than its letters.
      return [...range.getClientRects()].some((line) =>
        frames.some((frame) => !isWithin(line, frame, 0.15 * line.height)),
      );
    };

    return roots.flatMap((root) => {
      const texts = [];
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node; (node = walker.nextNode());) {
        const isShown = node.parentElement.checkVisibility({ visibilityProperty: true });
        if (node.data.trim() && isShown && isCut(node)) texts.push(node.data);
      }
      return texts;
    });
  });
}

/** Gives the window a size, and waits until the boards have followed it. */
export async function resize(player, [width, height]) {
  await player.page.setViewportSize({ width, height });
  await player.painted();
  await player.painted();
}
