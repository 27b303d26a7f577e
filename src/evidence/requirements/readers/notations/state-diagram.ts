import { oneLine } from '../../../../core/text.js';
import type { Block } from '../../../documents/types.js';
import { type Excerpt, excerptOf, linesOf } from '../../excerpt.js';
import type { Transition } from '../../notations.js';
import { describeTransition, EDGE, markFinals } from './transition.js';

interface StateDiagram {
  /** By the ids that the diagram uses. */
  arrows: { line: Excerpt; transition: Transition; isInner: boolean }[];
  /** The words that a reader sees in place of an id. */
  aliases: Map<string, string>;
  /** Choices, forks and joins: points that nothing rests in. */
  junctions: Set<string>;
  /** The states that hold others, and those that they hold. */
  nested: Set<string>;
}

const ID = String.raw`[^\s:{}"-]+`;
const LINES = {
  header: /^stateDiagram(?:-v2)?\b/i,
  arrow: new RegExp(`^(?<from>${ID}) ?--> ?(?<to>${ID}) ?(?::(?<label>.*)|;)?$`),
  junction: new RegExp(String.raw`^state (?<id>${ID}?) ?(?:<<|\[\[)(?<kind>choice|fork|join)`, 'i'),
  state: new RegExp(String.raw`^state (?:"(?<alias>[^"]*)" as )?(?<id>${ID}|"[^"]*") ?(?<opens>\{)?`, 'i'),
  note: /^note (?:left|right) of [^:]+$/i,
  description: /^acc(?:Title|Descr)\b.*\{$/i,
};
const STYLING = /:::[\w-]+|%%.*/g;
const LINE_BREAK = /<br ?\/?>|\\n/gi;
const GUARD = /(?:^| )\[(?<guard>[^[\]]+)\](?: ?\/ ?(?<effect>.+))?$/;
const LONGEST_LINE = 1000;

function labelled(label: string): Partial<Transition> {
  const text = oneLine(label.replace(LINE_BREAK, ' '))
    .replace(/;$/, '')
    .replace(/^"([^"]*)"$/, '$1');
  const guarded = GUARD.exec(text);
  return { event: text.slice(0, guarded?.index) || undefined, ...guarded?.groups };
}

/** The arrows of a Mermaid state diagram of either version. Undefined for any other code. */
export function arrowsOf(block: Block): { line: Excerpt; text: string; transitions: Transition[] }[] | undefined {
  const diagram = stateDiagramOf(block);
  if (!diagram) return undefined;
  const named = (id: string): string => diagram.aliases.get(id) ?? id;
  const open = [...diagram.nested].map(named);
  const arrows = diagram.arrows.map(({ line, transition, isInner }) => {
    const { from, to } = transition;
    const move = { ...transition, from: named(from), to: named(to) };
    // Nothing rests in a junction, and an inner start or end is not the machine's, so these name no state to check.
    const isPlain = ![from, to].some((id) => diagram.junctions.has(id) || (isInner && id === EDGE));
    if (!isPlain) open.push(move.from);
    return { line, text: describeTransition(move), transitions: isPlain ? [move] : [] };
  });
  markFinals(
    arrows.flatMap(({ transitions }) => transitions),
    open,
  );
  return arrows;
}

function stateDiagramOf(block: Block): StateDiagram | undefined {
  const lines = linesOf(excerptOf(block)).filter(({ text }) => text.length < LONGEST_LINE);
  const start = lines.findIndex(({ text }) => LINES.header.test(text));
  if (start === -1) return undefined;
  const diagram: StateDiagram = { arrows: [], aliases: new Map(), junctions: new Set(), nested: new Set() };
  const open: string[] = [];
  // Set while a note or a description of several lines is passed over.
  let skipTo: RegExp | undefined;
  for (const line of lines.slice(start + 1)) {
    const text = oneLine(line.text.replace(STYLING, ''));
    if (skipTo) skipTo = skipTo.test(text) ? undefined : skipTo;
    else if (text === '}') open.pop();
    else if (LINES.note.test(text)) skipTo = /^end note$/i;
    else if (LINES.description.test(text)) skipTo = /\}$/;
    else readLine(text, line, diagram, open);
  }
  return diagram;
}

function readLine(text: string, line: Excerpt, diagram: StateDiagram, open: string[]): void {
  const { from, to, label = '' } = LINES.arrow.exec(text.replace(/;$/, ''))?.groups ?? {};
  if (from && to) {
    const within = open.at(-1);
    for (const id of within ? [within, from, to] : []) diagram.nested.add(id);
    diagram.arrows.push({ line, transition: { from, to, ...labelled(label) }, isInner: within !== undefined });
    return;
  }
  const { id, kind, alias, opens } = (LINES.junction.exec(text) ?? LINES.state.exec(text))?.groups ?? {};
  const name = id?.replaceAll('"', '');
  if (!name) return;
  if (kind) diagram.junctions.add(name);
  if (alias) diagram.aliases.set(name, oneLine(alias.split(LINE_BREAK)[0] ?? alias));
  if (opens && !text.endsWith('}')) open.push(name);
}
