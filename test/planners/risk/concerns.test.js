import { describe, expect, test } from 'vitest';
import { allTopics } from '../../../src/topics/index.js';
import { builtInFor, draftOf } from './support.js';

const riskOf = (id) => allTopics().find((topic) => topic.id === id).risk;
const quotesOf = ({ risks }) => risks.map(({ quotes }) => quotes);
const titlesOf = ({ risks }) => risks.map(({ title }) => title);
const NO_RISK = ['No risk could be read from the design'];
const FILLER = 'The lockers stand in a row beside the gate. '.repeat(120);

describe('topics', () => {
  test.for([
    ['sessions', 'The depot issues a JWT, and the locker sends that token in the Authorization header.'],
    ['uploads', 'A courier uploads a photo of the parcel, and the file is kept for a week.'],
    ['permissions', 'Each account has one role, and only an admin can open every door.'],
    ['migration', 'We will migrate the existing records from SQLite to PostgreSQL.'],
    ['migration', 'Bookings move to a new database, and the old schema is dropped after the migration.'],
    ['migration', 'We replace MySQL with PostgreSQL.'],
    ['late-dependency', 'The Art team delivers the signs in March.'],
    ['late-dependency', 'The firmware is built by another team, and is due in the last week.'],
    ['late-dependency', 'The hardware team will deliver the door driver two weeks before launch.'],
    ['late-dependency', 'We depend on the map service of the Routing team, which may arrive late.'],
  ])('%s gives its risk on: %s', async ([id, sentence]) => {
    const { risks, edgeCases, problems } = await draftOf(`The lockers are green. ${sentence}`);
    expect(risks).toMatchObject([{ title: riskOf(id).title, whys: riskOf(id).whys, quotes: [sentence] }]);
    expect(new Set(edgeCases.map(({ basis }) => basis))).toEqual(new Set(['inferred']));
    expect(problems).toEqual([]);
  });

  test.for(['Alternatives', 'Non-goals', 'Background', 'Future work'])('nothing comes from "%s"', async (heading) => {
    const { risks } = await draftOf('A courier uploads a photo of the parcel, and the file is kept.', heading);
    expect(risks.map(({ title }) => title)).toEqual(['No risk could be read from the design']);
  });

  describe('in a long design', () => {
    const BACKUP = 'The host takes a nightly backup, and handles disaster recovery.';
    const ROLES = 'Each account has one role, and only an admin can open every door.';
    const withSection = (text, more = '') =>
      draftOf(`${FILLER}\n\n## Other\n\nThe doors are green.\n\n${text}\n\n${more}`);

    const TWO_RISKS = '## Risks\n\n- Doors freeze shut in winter.\n- Codes are read over a shoulder.';

    test('one that a single sentence names is a gap', async () => {
      const draft = await withSection(BACKUP, TWO_RISKS);
      expect(draft.risks).toHaveLength(2);
      expect(draft.gaps[0].quote).toBe(BACKUP);
      expect(draft.problems).toEqual([]);
    });

    test('a grave one that a single sentence names fills a plan that has few risks', async () => {
      expect(titlesOf(await withSection(ROLES))).toEqual([riskOf('permissions').title]);
    });

    test.for([
      ['recovery', `${BACKUP}\n\n${FILLER}\n\n## Sites\n\nEach site keeps a backup for disaster recovery.`],
      ['permissions', `## Roles\n\n${ROLES}`],
    ])('%s gives a risk with a second sentence, or a heading that names it', async ([id, text]) => {
      expect(titlesOf(await withSection(text, TWO_RISKS))).toContain(riskOf(id).title);
    });

    test('a minor one needs more', async () => {
      const part = (name) => `## ${name}\n\nThe search box filters the list of ${name}.\n\n`;
      const titles = async (...names) => titlesOf(await withSection(names.map(part).join(''), TWO_RISKS));
      expect(await titles('Search')).not.toContain(riskOf('search').title);
      expect(await titles('Parcels', 'Doors', 'Sites')).toContain(riskOf('search').title);
    });

    test.for([
      'We will migrate the existing records from SQLite to PostgreSQL.',
      'The firmware is built by another team, and is due in the last week.',
    ])('one sentence is enough for: %s', async (sentence) => {
      const draft = await withSection(sentence, TWO_RISKS);
      expect(quotesOf(draft)).toContainEqual([sentence]);
    });
  });

  test('the words of every topic pass the verifier', async () => {
    for (const { id, prose, risk } of allTopics()) {
      const cues = [...prose.sure.slice(0, 3), ...prose.supporting.slice(0, 3)].map((cue) =>
        cue.replace(/\/\S+|\*| \.{3}/g, ''),
      );
      const { risks, problems } = await draftOf(`This is about ${cues.join(', ')}.`);
      expect(
        risks.map(({ title }) => title),
        id,
      ).toContain(risk.title);
      expect(problems, id).toEqual([]);
    }
  });

  test('a topic that finds no room is named in a gap', async () => {
    const topics = allTopics().slice(0, 10);
    const sections = topics.map(
      ({ prose }, at) =>
        `### Part ${at}\n\nIt has ${prose.sure.map((cue) => cue.replace(/\/\S+|\*| \.{3}/g, '')).join(', ')}.`,
    );
    const { risks, gaps } = await draftOf(sections.join('\n\n'));
    expect(risks).toHaveLength(8);
    const left = topics.filter(({ risk }) => !risks.some(({ title }) => title === risk.title));
    for (const { name } of left) expect(JSON.stringify(gaps)).toContain(name);
  });
});

describe("the authors' own risks", () => {
  test('a table gives its ratings and its answer', async () => {
    const table =
      '| ID | Risk | Likelihood | Impact | Mitigation |\n|---|---|---|---|---|\n| R1 | Doors freeze shut in winter | Low | Critical | Heat the latch |';
    const [risk] = (await draftOf(table, 'Risks')).risks;
    expect(risk).toMatchObject({ title: 'Doors freeze shut in winter', likelihood: 'Low', severity: 'High' });
    expect(risk.mitigation.how).toContain('“Heat the latch”');
  });

  test.for([
    '- Doors freeze shut in winter → Heat the latch.\n- Codes are read over a shoulder → Mask them.',
    '- Doors freeze shut in winter\n  - Mitigation: Heat the latch.\n- Codes are read over a shoulder\n  - Mitigation: Mask them.',
    '- **[Frost]** → Doors freeze shut in winter → north sites only. Mitigation: Heat the latch.\n- **[Onlookers]** → Codes are read over a shoulder. Mitigation: Mask them.',
    '### Outdoors\n\nRisk: Doors freeze shut in winter\n\nMitigation: Heat the latch.\n\nRisk: Codes are read over a shoulder\n\nMitigation: Mask them.',
    '**Risk 1:** Doors freeze shut in winter\n\n**Mitigation:** Heat the latch.\n\n**Risk 2:** Codes are read over a shoulder\n\n**Mitigation:** Mask them.',
    '### Frost\n\nDoors freeze shut in winter\n\n#### Mitigation\n\nHeat the latch.\n\n### Onlookers\n\nCodes are read over a shoulder\n\n#### Mitigation\n\nMask them.',
  ])('each keeps its own answer (%#)', async (body) => {
    const { risks, problems } = await draftOf(body, 'Risks / Trade-offs');
    expect(risks.map(({ title, mitigation }) => `${title} ${mitigation.how}`)).toEqual([
      expect.stringMatching(/^[^.]*Doors freeze shut in winter.*“Heat the latch.”$/),
      expect.stringMatching(/^[^.]*Codes are read over a shoulder.*“Mask them.”$/),
    ]);
    expect(problems).toEqual([]);
  });

  test('a list of mitigations among the risks is no risk', async () => {
    const body =
      '- **Frost:** Doors may freeze shut in winter.\n- **Mitigation Strategies:** Heat the latch of each door.';
    expect((await draftOf(body, 'Risks')).risks).toHaveLength(1);
  });

  test('a bare name with an answer is a risk', async () => {
    const { risks } = await draftOf('- **[Frost] → Mitigation:** Heat the latch.\n- Vandals → Fit a camera.', 'Risks');
    expect(risks.map(({ title }) => title)).toEqual(['“Frost”', '“Vandals”']);
  });

  test('the outermost subsection names a risk, and reassurance is none', async () => {
    const body =
      'The risks of this change are low.\n\n### Frost\n\n#### site=north doors=40\n\nA latch may stick in frost.';
    const { risks } = await draftOf(body, 'Risks and Mitigations');
    expect(risks.map(({ title }) => title)).toEqual(['Frost: “A latch may stick in frost”']);
  });

  test('a list of something else under a risk is no list of risks', async () => {
    const body =
      'Labels may be misread. The label has two forms:\n\n- A long form for the depot\n- A short form for the door';
    expect(quotesOf(await draftOf(body, 'Risks'))).toEqual([['Labels may be misread.']]);
  });

  test('an entry is quoted whole, whichever sentence has a "may"', async () => {
    const entry = 'The latch sticks in frost. A heater may be the cure.';
    const [risk] = (await draftOf(`- ${entry}`, 'Risks')).risks;
    expect(risk.quotes).toEqual([entry]);
    expect(risk.title).not.toContain('heater');
  });

  test('running text that marks no risk is a gap', async () => {
    const text = 'The depot already works this way. Others may follow.';
    const draft = await draftOf(text, 'Potential issues');
    expect(titlesOf(draft)).toEqual(NO_RISK);
    expect(draft.gaps[0].quote).toBe(text);
    expect(draft.problems).toEqual([]);
  });

  test('drawbacks are put to the team, with each of their paragraphs', async () => {
    const paragraphs = ['There is more code. A switch may be the cure.', 'Old labels may be misread.'];
    const draft = await draftOf(paragraphs.join('\n\n'), 'Drawbacks');
    expect(titlesOf(draft)).toEqual(NO_RISK);
    for (const paragraph of paragraphs) expect(draft.gaps[0].text).toContain(paragraph);
    expect(draft.outOfScope).toEqual([]);
    expect(draft.problems).toEqual([]);
  });

  test('only the consequences that are marked as bad are drawbacks', async () => {
    const body = '- Good, because fewer parcels may be lost.\n- Bad, because returns may take longer.';
    const { gaps } = await draftOf(body, 'Consequences');
    expect(gaps.flatMap(({ quote }) => quote ?? [])).toEqual(['Bad, because returns may take longer.']);
  });

  test('the limitations of what is being replaced are not its risks', async () => {
    const { risks } = await draftOf('### Limitations\n\n- The counter may close early.', 'Background');
    expect(risks.map(({ title }) => title)).toEqual(['No risk could be read from the design']);
  });

  test('a section that says N/A is a gap', async () => {
    expect((await draftOf('N/A', 'Drawbacks')).gaps[0].text).toBe('“Drawbacks” says only “N/A”');
  });
});

test('open questions are gaps, and no risk', async () => {
  const questions = ['Who pays for storage?', 'Who clears a jam?'];
  const draft = await draftOf(questions.map((question) => `- ${question}`).join('\n'), 'Open questions');
  expect(titlesOf(draft)).toEqual(NO_RISK);
  expect(draft.gaps.slice(0, 2).map(({ quote }) => quote)).toEqual(questions);
});

test('each constraint is a risk, whatever its words', async () => {
  const constraints = [
    'The firmware may slip past Hardlock',
    'Only one “good enough” rig, for edge cases at 50%',
    'TBD',
  ];
  const draft = await builtInFor(undefined, { constraints });
  expect(draft.risks.flatMap(({ constraint }) => constraint ?? []).sort()).toEqual(constraints.toSorted());
  expect(draft.problems).toEqual([]);
});
