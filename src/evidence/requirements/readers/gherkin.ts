import type { Reader } from '../draft.js';
import { type Excerpt, linesOf } from '../excerpt.js';
import { priorityOf } from '../priorities.js';
import { addExchanges, exchangesOf } from './scenarios.js';
import { type Dialect, dialectsOpening, roleOf, type Step, stepsOf } from './steps.js';

interface Passage {
  title: string;
  tags: string[];
  steps: Step[];
  examples: string[];
}

const GHERKIN_FENCE = /^(?:gherkin|feature|cucumber|text|txt|plain|plaintext|markdown|md|)$/i;
const TITLE = /^(?<keyword>[\p{L}' ]{2,24})[:：]\s*(?<name>.*)/u;
const BACKGROUND =
  /^(?:background|grundlage|hintergrund|contexte|antecedentes|contexto|contesto|предыстория|背景)[:：]/i;

function passagesOf(lines: Excerpt[], dialect: Dialect): Passage[] {
  let passage: Passage = { title: '', tags: [], steps: [], examples: [] };
  const passages = [passage];
  let tags: string[] = [];
  let inExamples = false;
  for (const [index, line] of lines.entries()) {
    const steps = stepsOf(line, dialect);
    if (steps.length > 0) passage.steps.push(...steps);
    else if (line.text.startsWith('@')) tags = line.text.split(/\s*@/);
    else if (line.text.startsWith('|') && inExamples) passage.examples.push(line.text);
    else if (TITLE.test(line.text)) {
      inExamples = lines[index + 1]?.text.startsWith('|') ?? false;
      if (inExamples) continue;
      passage = { title: line.text, tags, steps: [], examples: [] };
      passages.push(passage);
      tags = [];
    } else if (/^[|*-]/.test(line.text) && passage.steps.length > 0) {
      passage.steps.push({ role: 'and', excerpt: line, text: line.text.replace(/^[*-] /, '') });
    }
  }
  return passages;
}

/** Scenarios in a fenced block. */
export const readGherkin: Reader = (parts, at, context) => {
  const whole = parts[at]?.line;
  if (whole?.block.kind !== 'code') return 0;
  if (!GHERKIN_FENCE.test(whole.block.language ?? '')) return 1;
  const lines = linesOf(whole);
  const candidates = new Set(lines.flatMap(({ text }) => dialectsOpening(text)));
  const dialect = [...candidates].find((candidate) => lines.some(({ text }) => roleOf(text, candidate) === 'outcome'));
  let background: Step[] = [];
  for (const { title, tags, steps, examples } of dialect ? passagesOf(lines, dialect) : []) {
    if (BACKGROUND.test(title)) background = exchangesOf(steps).flat();
    else {
      addExchanges(steps, background, context, {
        name: TITLE.exec(title)?.groups?.name || undefined,
        example: examples.join('\n') || undefined,
        priority: tags.map((tag) => priorityOf(tag, context.reading.scale)).find(Boolean),
      });
    }
  }
  return 1;
};
