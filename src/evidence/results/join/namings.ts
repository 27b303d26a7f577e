import { posix } from 'node:path';
import { oneLine } from '../../../core/text.js';
import type { Test } from '../../code/tests/types.js';
import { below, folderOf, type Project } from '../../project/project.js';
import type { Declared, Naming } from './types.js';

type Address = Pick<Declared, 'naming' | 'place' | 'names'>;

/** Interpolations, computed parts, and escapes, which a title keeps as they were written. */
const COMPUTED = /\$\{[^{}]{0,200}\}|\{\{\}\}|\\(?:u\{?[\da-f]{2,6}\}?|x[\da-f]{2}|.)/i;
const COMPUTED_OR_ROW = new RegExp(`${COMPUTED.source}|%[a-z#$%]|\\$[\\w#]+(?:\\.\\w+)*`, 'i');
const SCRIPT_FILE = /^\S+\.[cm]?[jt]sx?$/;

/** JavaScript's runners give the file, if anything, and the titles joined in several ways. */
export const script: Naming = {
  placeOf: ({ file }) => file?.replace(/^(?:\.\.?\/)+/, ''),
  namesOf({ name, title, suites = [] }) {
    const parts = name.split(' > ');
    // CTRF has the project and the file before the titles.
    const titles = parts.slice(parts.findIndex((part) => SCRIPT_FILE.test(part)) + 1).join(' ');
    return [name, titles, ...(title ? [[...suites, title].join(' '), title] : [])].map((text) => oneLine(spaced(text)));
  },
};

/** `tests.test_cart.TestCoupons` with `test_expired[2]`, or `tests/test_cart.py::TestCoupons::test_expired[2]`. */
const python: Naming = {
  placeOf: ({ className, title = '' }) => (className ? slashed(className) : nodeId(title).place),
  namesOf: ({ title = '' }) => [nodeId(title).name],
};

/** `shop.CartTest$Coupons` with `expired(int)[2]`, or with a display name. */
const java: Naming = {
  placeOf: ({ className }) => className && slashed(className),
  namesOf: ({ title = '' }) => [title, title.replace(/[([{].*/s, '')],
};

/** The package's import path with `TestCoupons/has_expired`. */
const go: Naming = {
  placeOf: ({ className }) => className,
  namesOf: ({ title = '' }) => [title],
};

/** The feature's name with `Rule - Scenario - Examples - #1.2`. */
export const cucumber: Naming = {
  placeOf: ({ className }) => className && featurePlace(className),
  namesOf: ({ title = '' }) => [title],
};

export const NAMINGS = [script, python, java, go, cucumber];

/** A feature's name is one part, whatever it holds. */
export function featurePlace(name: string): string {
  return name.replaceAll('/', '\\');
}

export function addressOf(test: Test, project: Project): Address {
  const { framework, titles, title, inheritedBy: [heir] = [] } = test;
  const file = heir?.file ?? test.file;
  const classes = heir ? [heir.name] : titles.slice(0, -1);
  if (framework === 'pytest' || framework === 'unittest') {
    return { naming: python, place: [slashed(file.replace(/\.py$/, '')), ...classes].join('/'), names: [[title]] };
  }
  if (framework === 'junit') {
    const [, declared] = /^[ \t]*package[ \t]+([\w.]+)/m.exec(project.text(file) ?? '') ?? [];
    const place = slashed([declared, ...classes].filter(Boolean).join('.'));
    return {
      naming: java,
      place,
      names: [title, ...(test.displayName ? [test.displayName] : [])].map((name) => [name]),
    };
  }
  return framework === 'go' ? goAddress(test, project) : scriptAddress(test);
}

function scriptAddress({ file, titles, parameterised }: Test): Address {
  const named = titles.filter((title) => title !== '<anonymous>');
  const pieces = oneLine(spaced(named.join(' '))).split(parameterised ? COMPUTED_OR_ROW : COMPUTED);
  return { naming: script, place: file, names: [pieces] };
}

function goAddress({ file, titles, subtest }: Test, project: Project): Address {
  const [manifest = ''] = project
    .named('go.mod')
    .filter((path) => below(folderOf(path), file) !== undefined)
    .sort((a, b) => b.length - a.length);
  const [, module = ''] = /^module[ \t]+"?([^\s"]+)/m.exec(project.text(manifest) ?? '') ?? [];
  const place = posix.join(module, folderOf(below(folderOf(manifest), file) ?? file));
  const path = (parts: string[]) => parts.join('/').replace(/\s/g, '_');
  // A testify suite's method runs under whichever function starts the suite.
  const isMethod = subtest && titles.length > 1 && /^Test/.test(titles[1] ?? '');
  const asMethod = isMethod ? [['', `/${path(titles.slice(1))}`]] : [];
  // The rows of a table have computed names, and are the test's that runs them.
  return { naming: go, place, names: [[path(titles)], [`${path(titles)}/`, ''], ...asMethod] };
}

function nodeId(title: string): { place?: string; name: string } {
  const parts = title.replace(/\[.*/s, '').replace('.py::', '::').split('::');
  return { place: slashed(parts.slice(0, -1).join('/')) || undefined, name: parts.at(-1) ?? '' };
}

function slashed(dotted: string): string {
  return dotted.replace(/[.$]/g, '/');
}

function spaced(name: string): string {
  return name.replace(/ [>›] /g, ' ');
}
