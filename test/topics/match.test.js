import { describe, expect, it } from 'vitest';
import { readDocument } from '../../src/evidence/documents/read.js';
import { matchCodeTopics, matchSubjects, matchTopics, topicsNamedIn } from '../../src/topics/index.js';
import { workspace } from '../support/workspace.js';

async function read(markdown) {
  const space = workspace({ 'design.md': markdown });
  return readDocument(space.path('design.md'), space.root);
}

const match = async (markdown) => matchTopics([await read(markdown)]);

const ids = (matches) => matches.map(({ topic }) => topic.id);
const UPLOAD = 'A gardener uploads a photo of the plot. The file is kept for a season.';
const FILLER = 'The plot has beans and a shed beside the gate. '.repeat(12);

describe('in documents', () => {
  it('cites the paragraphs that hold the cues', async () => {
    const [found, ...others] = await match(`# Plots\n\n## Gallery\n\nEach plot has a page.\n\n${UPLOAD}\n`);
    expect(others).toEqual([]);
    expect(found.topic.id).toBe('uploads');
    expect(found.cues).toEqual(['uploads', 'photo', 'file']);
    const [section] = found.sections;
    expect(section.passages).toMatchObject([{ quote: UPLOAD, source: { file: 'design.md', line: 7 } }]);
  });

  it.each([
    ['one mention', 'The rota is uploaded on Mondays.'],
    ['one cue repeated', 'Upload the rota. Upload the minutes. Upload the map. Upload the rules.'],
    ['supporting cues alone', 'The photo is a PNG file of 2 MB, with a thumbnail.'],
    ['cues far apart', `The rota is uploaded.\n\n${FILLER}\n\nThe photo is in a file.`],
    ['cues in different sections', 'The rota is uploaded.\n\n## Shed\n\nThe photo is in a file.'],
    ['cues that are denied', 'There is no upload of a photo or file.'],
    ['a cue that is denied with a word between', 'There is no bulk upload of a photo or file.'],
    ['cues that are ruled out', 'To upload a photo or file is out of scope.'],
    [
      'a change of password by someone who is signed in',
      'A logged-in user can change their password. Others are redirected to the login page.',
    ],
    ['cues in a code block', `\`\`\`\n${UPLOAD}\n\`\`\``],
    ['cues in an address', 'See https://example.org/upload/photo/file for the map.'],
    ['a phrase that a full stop cuts', 'Pay the going rate. Limit the hose to a burst in each window.'],
  ])('finds nothing in %s', async (_, body) => {
    expect(await match(`# Plots\n\n## Notice board\n\n${body}\n`)).toEqual([]);
  });

  it.each(['Non-goals', 'Alternatives', 'Background', 'Open questions'])('passes over "%s"', async (heading) => {
    const text = `# Plots\n\n## ${heading}\n\n${UPLOAD}\n`;
    expect(await match(text)).toEqual([]);
  });

  it('lets a heading name the topic in a word that is too common elsewhere', async () => {
    const body = 'The old schema is dropped once the database is copied.';
    expect(ids(await match(`# Plots\n\n## Migration\n\n${body}\n`))).toEqual(['migration']);
    expect(await match(`# Plots\n\n## Birds\n\n${body} Migration follows.\n`)).toEqual([]);
  });

  it('finds a cue across a gap, but not across a clause', async () => {
    expect(ids(await match('# Plots\n\nWe move the waiting list from SQLite to Postgres.\n'))).toEqual(['migration']);
    expect(await match('# Plots\n\nWe move the shed, from SQLite to Postgres.\n')).toEqual([]);
  });

  it('offers an idea only where its own cue stands', async () => {
    const ideas = async (more) =>
      (await match(`# Plots\n\nThe rent is one payment, a fee of a fixed amount. ${more}\n`))[0].ideas;
    const refunds = ({ when }) => when.includes('refund*');
    expect((await ideas('')).some(refunds)).toBe(false);
    expect((await ideas('It can be refunded.')).some(refunds)).toBe(true);
  });

  it('words each idea as a suggestion', async () => {
    const [{ ideas }] = await match(`# Plots\n\n${UPLOAD}\n`);
    expect(ideas.length).toBeGreaterThan(0);
    for (const idea of ideas)
      expect([idea.try, idea.expect]).toEqual([expect.stringMatching(/^If /), expect.stringMatching(/^[^:]*unless/)]);
  });

  it('gives no charter for a topic of the project', async () => {
    const text = '# Plots\n\nThe map comes from another team, and is due two weeks before launch.\n';
    expect(await match(text)).toEqual([]);
  });
});

describe('over a whole design', () => {
  async function subjects(sentence, times, filler = '', heading = 'Rules') {
    const { blocks } = await read(`# Plots\n\n## ${heading}\n\n${`${sentence}\n\n`.repeat(times)}${filler}`);
    const sentences = blocks.filter(({ kind }) => kind !== 'heading').map((block) => ({ block, text: block.text }));
    return ids(matchSubjects(sentences).filter(({ share }) => share >= 1));
  }

  it('finds the topic whose plain words keep coming back', async () => {
    expect(await subjects('The fee follows the price.', 3)).toEqual([]);
    expect(await subjects('The fee follows the price.', 8)).toEqual(['money']);
  });

  it('needs more in a longer design, and less under a heading that names the topic', async () => {
    expect(await subjects('The fee follows the price.', 8, FILLER.repeat(8))).toEqual([]);
    expect(await subjects('The fee follows the price.', 7, '', 'Billing')).toEqual(['money']);
  });

  it('takes no single word for a topic, however often it stands', async () => {
    expect(await subjects('The lawn recovers.', 20)).toEqual([]);
    expect(await subjects('The rota is uploaded.', 20)).toEqual([]);
  });

  it('takes no heading for a topic that the text below does not name', async () => {
    expect(await subjects('The copies are online on each device.', 5, '', 'Offline sync')).toEqual([]);
  });
});

describe('in code', () => {
  const excerpt = (file, ...texts) => ({ file, lines: texts.map((text, index) => ({ line: index + 1, text })) });

  it('gives the lines that hold the cues', () => {
    const [found] = matchCodeTopics([excerpt('src/plots.py', 'plot = find(id)', 'refund_amount = invoice.total')]);
    expect(found.topic.id).toBe('money');
    expect(found.files).toEqual([
      { file: 'src/plots.py', lines: [{ line: 2, text: 'refund_amount = invoice.total' }] },
    ]);
  });

  it('needs more than a path, an import or a comment', () => {
    const lines = ["import { refund, invoice } from './payments.js';", '// refund the invoice', 'const width = 3;'];
    expect(matchCodeTopics([excerpt('src/billing/invoice.js', ...lines)])).toEqual([]);
  });

  it('names the topic of an identifier however it is spelt', () => {
    for (const name of ['resetPassword', 'reset_password', 'RESET_PASSWORD', 'reset-password.ts']) {
      expect(topicsNamedIn(name, ['sign-in', 'money']).map(({ id }) => id)).toEqual(['sign-in']);
    }
    expect(topicsNamedIn('authorName', ['sign-in', 'permissions'])).toEqual([]);
  });
});
