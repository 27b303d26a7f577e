import { describe, expect, test } from 'vitest';
import { findHunks } from '../../../src/evidence/git/hunks.js';
import { cosmeticHunks } from '../../../src/planners/change/triage/cosmetic.js';

/** The first new line of each hunk that can change behaviour. */
async function behaviour(path, before, after) {
  const hunks = findHunks(path, `${before}\n`, `${after}\n`);
  const cosmetic = await cosmeticHunks({ path, before: `${before}\n`, after: `${after}\n`, hunks });
  expect(hunks).not.toEqual([]);
  return hunks.filter((hunk) => !cosmetic.includes(hunk)).map(({ line }) => line);
}

describe('only comments or formatting', () => {
  test.each([
    ['a.ts', '/**\n * x\n * const a = 1;\n */\nrun();', '/**\n * x\n * const a = 2;\n */\nrun();'],
    ['a.ts', "const a = {b: 'it\\'s', c: [1,2]}", 'const a = {\n  b: "it\'s",\n  c: [1, 2],\n};'],
    ['a.ts', 'list.map(x => (x + 1))', 'list.map((x) => x + 1);'],
    ['a.js', 'list.map(x => x)', '// eslint-disable-next-line\nlist.map((x) => x);'],
    ['a.js', `f(\`\${a /* one */}\`);`, `f(\`\${ a /* two */ }\`);`],
    ['a.tsx', 'const a = <p>Hello there</p>;', 'const a = (\n  <p>\n    {/* hi */}\n    Hello\n    there\n  </p>\n);'],
    ['a.py', 'def f():\n    """Old."""\n    return 1', 'def f():\n  """New.\n\n  More."""\n  return 1  # noqa'],
    ['a.py', "from a import b, c\nx = f('a', \\\n  2)", 'from a import (\n    b,\n    c,\n)\nx = f("a", 2)'],
    ['a.py', 'def f():\n    pass', '"""Module."""\ndef f():\n    # why\n    pass\n    # after'],
    ['a.go', 'package a\nfunc F() { g(1) }', 'package a\n\n// F does.\nfunc F() {\n\tg(1)\n}'],
    ['A.java', 'class A { int a = 1; }', '/** See {@link B}. @author x */\nclass A {\n  int a = 1;\n}'],
    ['a.rs', 'fn f() {}', '/// Does.\nfn f() {\n}'],
    ['a.rb', 'def f\n  1\nend', '=begin\nnote\n=end\ndef f # one\n    1\nend'],
    ['a.php', '<?php\nf(1);', '<?php\n/** @param int $a */\nf( 1 ); # one'],
    ['a.cs', 'class A {}', '/// <summary>A</summary>\nclass A\n{\n}'],
    ['a.c', 'int a = 1;', '/* one */\nint a=1;'],
    ['run', '#!/bin/sh\necho a', '#!/bin/sh\n# says\necho   a # a'],
    ['a.css', 'a{margin:1px}', '/* links */\na {\n  margin: 1px;\n}'],
    ['a.scss', '// one\na {\n  b: 1px;\n}', '// two\na {\n    b: 1px;\n}'],
    ['a.html', '<p class="a">x y</p>', '<!-- note -->\n<p\n  class="a"\n>x\n  y</p>'],
    ['a.html', '{# one #}\n<script>f(1)</script>', '{# two #}\n<script>\n// f\nf(1);\n</script>'],
    [
      'a.vue',
      '<template><p/></template>\n<script lang="ts">let a: B</script>',
      '<!-- x -->\n<template><p/></template>\n<script lang="ts">// b\nlet a: B;</script>',
    ],
    ['a.yml', "a: [x, 'y z']", '# list\na:\n    - x # first\n    - y z'],
    ['a.json', '{"a":[1,2]}', '{\n  "a": [1, 2]\n}'],
    ['a.sql', 'SELECT a FROM b;', "-- it's all\nSELECT a\n  FROM b; /* b */"],
    ['a.kt', 'val a = 1 // one', "/** It's a. */\nval a = 1 // two"],
    ['a.toml', 'a = "x"', '# a\na = "x" # x'],
    ['Dockerfile', 'FROM a\nRUN b', '# base\nFROM a\n\nRUN b'],
  ])('%s: %j', async (path, before, after) => {
    expect(await behaviour(path, before, after)).toEqual([]);
  });
});

describe('behaviour that looks like neither', () => {
  test.each([
    ['a.go', 'package a\nvar u = "https://a.example/x"', 'package a\nvar u = "https://a.example/y"'],
    ['a.go', '//go:build linux\npackage a', '//go:build darwin\npackage a'],
    ['a.go', 'package a\n//go:embed a\nvar a string', 'package a\n// go:embed a\nvar a string'],
    ['a.go', 'package a\n// #cgo LDFLAGS: -la\nimport "C"', 'package a\n// #cgo LDFLAGS: -lb\nimport "C"'],
    ['a.ts', 'import(/* webpackChunkName: "a" */ "./a");', 'import(/* webpackChunkName: "b" */ "./a");'],
    ['a.ts', 'const a = f();', 'const a = /* @__PURE__ */ f();'],
    ['a.ts', 'const a = `\n// one\n`;', 'const a = `\n// two\n`;'],
    ['a.ts', 'const a = `\nx\n`;', 'const a = `\n\nx\n`;'],
    ['a.ts', 'const a = (1 + 2) * 3;', 'const a = 1 + 2 * 3;'],
    ['a.ts', 'f(`"a"`);', "f(`'a'`);"],
    ['a.ts', 'f(` `);', 'f(`  `);'],
    ['a.js', 'function f() { return 1 }', 'function f() { return\n1 }'],
    ['a.js', 'a();\n(b)();', 'a()\n(b)();'],
    ['a.js', 'if (a) b();', 'if (a); b();'],
    ['a.js', 'a();\nb();\nc();', 'a();\n/*\nb();\n*/\nc();'],
    ['a.js', 'a();', '"use client";\na();'],
    ['a.js', '#!/usr/bin/env node\na();', '#!/usr/bin/node\na();'],
    ['a.jsx', 'const a = <p><b>a</b> <b>b</b></p>;', 'const a = <p><b>a</b>\n<b>b</b></p>;'],
    ['a.jsx', 'const a = <p>// one</p>;', 'const a = <p>// two</p>;'],
    ['a.py', 'for a in b:\n    f(a)\n    g()', 'for a in b:\n    f(a)\ng()'],
    ['a.py', 'a = (1,)', 'a = (1)'],
    ['a.py', 'a = b[1,]', 'a = b[1]'],
    ['a.py', 'a = """\n# one\n"""', 'a = """\n# two\n"""'],
    ['a.py', '# coding: utf-8\na = 1', '# coding: latin-1\na = 1'],
    ['a.py', '@cli.command()\ndef f():\n    """Old help."""', '@cli.command()\ndef f():\n    """New help."""'],
    ['a.py', '"""Usage: a"""\ndocopt(__doc__)', '"""Usage: b"""\ndocopt(__doc__)'],
    ['a.rb', 'a = "x"', '# frozen_string_literal: true\na = "x"'],
    ['a.rb', 'a = "#{b}"', "a = '#{b}'"],
    ['a.rb', 'a = <<~T\n  # one\nT', 'a = <<~T\n  # two\nT'],
    ['a.rs', '#[derive(Parser)]\nstruct A {\n/// Old\na: u8 }', '#[derive(Parser)]\nstruct A {\n/// New\na: u8 }'],
    ['a.php', '<?php\n/** @Route("/a") */\nfunction f() {}', '<?php\n/** @Route("/b") */\nfunction f() {}'],
    ['a.c', '#define A 1', '#define A 2'],
    ['a.sh', 'echo a#b', 'echo a#c'],
    ['a.sh', 'cat <<T\n# one\nT', 'cat <<T\n# two\nT'],
    ['a.sh', 'a=1 b', 'a= 1 b'],
    ['a.sh', 'a \\\n b', 'a\n b'],
    ['a.css', 'a { margin: 1px }', 'a { margin: 2px }'],
    ['a.css', 'a .b { top: 0 }', 'a.b { top: 0 }'],
    ['a.scss', 'a .b { top: 0 }', 'a.b { top: 0 }'],
    ['a.scss', 'a { b: url(//a.example/x) }', 'a { b: url(//a.example/y) }'],
    ['a.html', '<b>a</b> <b>b</b>', '<b>a</b><b>b</b>'],
    ['a.html', '<pre>a b</pre>', '<pre>a  b</pre>'],
    ['a.html', '<!--[if IE 8]>a<![endif]--><p></p>', '<!--[if IE 9]>a<![endif]--><p></p>'],
    ['a.svelte', '{#if a}<p/>{/if}', '{#if b}<p/>{/if}'],
    ['a.yml', 'a:\n  b: 1\n  c: 2', 'a:\n  b: 1\nc: 2'],
    ['a.yml', 'a: "1.10"', 'a: 1.10'],
    ['a.yml', 'a: |\n  # one', 'a: |\n  # two'],
    ['a.yml', '#cloud-config\na: 1', 'a: 1'],
    ['a.sql', '-- +goose Up\nSELECT 1;', '-- +goose Down\nSELECT 1;'],
    ['a.sql', "SELECT '-- one';", "SELECT '-- two';"],
    ['V1__a.sql', '-- one\nSELECT 1;', '-- two\nSELECT 1;'],
    ['Dockerfile', '# syntax=a\nFROM a', '# syntax=b\nFROM a'],
    ['Makefile', 'a:\n\tb', 'a:\n    b'],
    ['content/a.md', '# One', '# Two'],
    ['a.unknown', '// one', '// two'],
  ])('%s: %j', async (path, before, after) => {
    expect(await behaviour(path, before, after)).not.toEqual([]);
  });
});

test('in a file with both, only the hunks of behaviour remain', async () => {
  const file = (note, limit) => `# ${note}\n\ndef f(a):\n    return a > ${limit}\n\nx = 1  # ${note}`;
  expect(await behaviour('a.py', file('old', 1), file('new', 2))).toEqual([4]);
});
