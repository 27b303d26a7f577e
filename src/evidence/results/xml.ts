import { Parser } from 'htmlparser2';
import type { XmlElement } from './types.js';

/** Throws a `SyntaxError` where the parser would forgive: a run that was killed leaves half a report, all of it green. */
export function parseXml(text: string): XmlElement {
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '', comments: [] };
  const open = [document];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, children: [], text: '', comments: [] };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(content) {
        const element = open.at(-1);
        if (element) element.text += content;
      },
      oncomment: (comment) => open.at(-1)?.comments.push(comment),
      onclosetag(name, implied) {
        if (implied && text[parser.endIndex - 1] !== '/') throw new SyntaxError(`<${name}> is never closed`);
        open.pop();
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  if (open.length > 1) throw new SyntaxError(`it ends inside <${open.at(-1)?.name}>`);
  parser.end();
  const [root, second] = document.children;
  if (!root || second) throw new SyntaxError('it needs exactly one root element');
  return root;
}

export function childrenNamed(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter((child) => names.includes(child.name));
}

/** The elements at the end of a path of names. */
export function elementsAt(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce((elements, name) => elements.flatMap((each) => childrenNamed(each, name)), parent ? [parent] : []);
}

export function textAt(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  const texts = elementsAt(parent, ...path).map(({ text }) => text);
  return texts.join('\n').trim() || undefined;
}
