import { expect, test } from 'vitest';
import { workspace } from '../../../support/workspace.js';
import { spec } from './ask.js';

const files = { 'spec.md': spec(['The timetable must load quickly.']) };

test('--json prints the documented fields and no others', async () => {
  const { code, stdout } = await workspace(files).run(['requirements', 'spec.md', '--json']);
  const result = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(Object.keys(result)).toEqual(['schemaVersion', 'requirements', 'candidates', 'questions', 'claimedTests']);
  expect(Object.keys(result.requirements[0])).toEqual(['id', 'quote', 'source', 'kind', 'section']);
  expect(Object.keys(result.questions[0])).toEqual(['text', 'source', 'kind', 'requirementIds', 'blocking']);
});

test('the terminal shows requirements under their section, then the questions', async () => {
  const { stdout, stderr } = await workspace(files).run(['requirements', 'spec.md']);
  expect(stdout).toMatch(/Requirements\n {2}FR-1 .*quickly\. {2}spec\.md:5\n.*Questions for the author \(1\)/s);
  expect(stdout).toContain('2 requirements, 1 question (1 blocking)');
  expect(stderr).toBe('');
});

test('a document without requirements exits 2 and gives the notices', async () => {
  const notes = { 'notes.md': '# Notizen\n\nDas Wetter ist heute nicht gut und die Bahn ist voll.\n' };
  const { code, stdout, stderr } = await workspace(notes).run(['requirements', 'notes.md']);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^error NO_REQUIREMENTS: .*notes\.md.*not in English.*\nNext: /);
});
