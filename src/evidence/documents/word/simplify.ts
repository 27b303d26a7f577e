// Mammoth drops what it does not know. This rewrites such parts of a Word file in forms that it reads.
import { DomUtils, parseDocument } from 'htmlparser2';
import JSZip from 'jszip';
import { listed } from '../../../core/text.js';

type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const TEXT_PART = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;
const XML = { xmlMode: true };
/** Each part of a fraction, a power, a bracket or the like. The letters of such an equation, in a row, would misquote it. */
const LAID_OUT = /<m:(?:e|num)[\s>]/;

const REWRITES: Record<string, (element: XmlElement) => void> = {
  'w:fldSimple': unwrap,
  'w:dir': unwrap,
  'w:bdo': unwrap,
  'w:dstrike': (element) => {
    if (!/^(?:0|false|off)$/.test(element.attribs['w:val'] ?? '') && element.parent)
      DomUtils.prependChild(element.parent, create('w:strike'));
  },
  'm:oMath': typeOut,
  'm:oMathPara': unwrap,
  'mc:AlternateContent': (element) => {
    const [choice] = DomUtils.getElementsByTagName('mc:Choice', element.children, false);
    if (choice && !DomUtils.existsOne(({ name }) => name === 'mc:Fallback', element.children))
      choice.name = 'mc:Fallback';
  },
  // Whatever shape holds a text box, its text follows the paragraph that the shape is anchored in.
  'w:txbxContent': (element) => {
    let shape = element.parent;
    while (shape && !('name' in shape && /^w:(?:drawing|pict)$/.test(shape.name))) shape = shape.parent;
    if (!shape) return;
    const picture = create('w:pict');
    DomUtils.appendChild(picture, element);
    DomUtils.prepend(shape, picture);
  },
};
const REWRITTEN = new RegExp(`<(?:${Object.keys(REWRITES).join('|')})[\\s/>]`);

const UNREAD: [name: string, mark: RegExp][] = [
  ['charts', /<cx?:chart[\s/]/],
  ['SmartArt diagrams', /<dgm:relIds\s/],
  ['embedded objects (such as a sheet, or an equation of the old editor)', /<o:OLEObject\s/],
  ['equations with a fraction, a power, brackets or the like', LAID_OUT],
  ['embedded documents', /<w:altChunk\s/],
];

export async function simplify(buffer: Buffer, file: string): Promise<{ buffer: Buffer; notices: string[] }> {
  const zip = await JSZip.loadAsync(buffer);
  const parts = await Promise.all(zip.file(TEXT_PART).map(async (part) => ({ part, xml: await part.async('string') })));
  const has = (mark: RegExp) => parts.some(({ xml }) => mark.test(xml));
  const unread = UNREAD.flatMap(([name, mark]) => (has(mark) ? name : []));
  const notices = unread.length > 0 ? [`${file} has ${listed(unread)}, whose text was not read.`] : [];
  if (!has(REWRITTEN)) return { buffer, notices };
  for (const { part, xml } of parts) zip.file(part.name, rewrite(xml));
  // Pictures are not read, and their unpacked size was not checked.
  for (const { name } of zip.file(/(?<!\.xml|\.rels)$/i)) zip.remove(name);
  return { buffer: await zip.generateAsync({ type: 'nodebuffer' }), notices };
}

function rewrite(xml: string): string {
  const root = parseDocument(xml, XML);
  for (const element of DomUtils.findAll(({ name }) => Object.hasOwn(REWRITES, name), root.children))
    REWRITES[element.name]?.(element);
  return DomUtils.getOuterHTML(root, XML);
}

function create(name: string, content = ''): XmlElement {
  return parseDocument(`<${name}>${content}</${name}>`, XML).children[0] as XmlElement;
}

/** Mammoth reads what a smart tag holds, and nothing else of it. */
function unwrap(element: XmlElement): void {
  element.name = 'w:smartTag';
}

/** The runs of a plain equation, such as `x ≤ 25`, become ordinary ones. */
function typeOut(element: XmlElement): void {
  if (LAID_OUT.test(DomUtils.getOuterHTML(element, XML))) {
    DomUtils.replaceElement(element, create('w:r', '<w:t>[equation]</w:t>'));
    return;
  }
  unwrap(element);
  for (const part of DomUtils.findAll(({ name }) => name === 'm:r' || name === 'm:t', element.children))
    part.name = part.name.replace('m:', 'w:');
}
