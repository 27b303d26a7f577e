import { h } from '../dom.js';

/** `hints` maps keys, parted by spaces, to what they do. */
export function keyHints(hints: Record<string, string>): HTMLElement {
  const entries = Object.entries(hints).map(([keys, what]) => {
    const caps = keys.split(' ').map((key) => h('kbd', {}, key));
    return h('span', {}, caps, ` ${what}`);
  });
  return h('span', 'row note keys', entries);
}
