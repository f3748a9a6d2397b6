import type { Page } from '@playwright/test';

/** For `visit`'s `prepare`: adds to `found` whatever a page ever shows that matches, if only for a moment. */
export function watchWords(patterns: RegExp[], found: Set<string>) {
  return async (page: Page) => {
    await page.exposeFunction('reportWords', (text: string) => found.add(`${page.url()}: ${text}`));
    await page.addInitScript(observe, patterns.map(({ source }) => source).join('|'));
  };
}

function observe(source: string) {
  const pattern = new RegExp(source, 'i');
  const { reportWords } = window as unknown as { reportWords: (text: string) => void };
  const SHOWN_ATTRIBUTES = ['aria-label', 'placeholder', 'title', 'alt', 'content'];
  function read(node: Node) {
    if (node.nodeName === 'SCRIPT' || node.nodeName === 'STYLE') return;
    const texts =
      node instanceof Element ? SHOWN_ATTRIBUTES.map((name) => node.getAttribute(name)) : [node.nodeValue];
    for (const text of texts) if (text && pattern.test(text)) reportWords(text);
    node.childNodes.forEach(read);
  }
  new MutationObserver((changes) => {
    for (const { target, type, addedNodes } of changes) {
      if (target.nodeName === 'SCRIPT' || target.nodeName === 'STYLE') continue;
      if (type === 'childList') addedNodes.forEach(read);
      else read(target);
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: SHOWN_ATTRIBUTES,
  });
}
