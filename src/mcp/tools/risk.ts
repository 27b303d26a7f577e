import { z } from 'zod';
import { type Ask, FEATURE_TYPES, type FeatureType, RISK_QUESTIONS } from '../../planners/risk/questions.js';
import { DOCUMENTS, documentsInside, inside, PATH } from '../paths.js';
import { plannerTools } from '../planner-tools.js';
import { REWRITES, type Tool } from '../tool.js';

const ANSWER = "The user's answer; do not guess it";

const INPUT = z.object({
  paths: DOCUMENTS,
  codePath: PATH.optional().describe('A folder of existing code that the design changes'),
  type: z
    .enum(Object.keys(FEATURE_TYPES) as FeatureType[])
    .optional()
    .describe(ANSWER),
  team: z.string().optional().describe(ANSWER),
  milestone: z.string().optional().describe(ANSWER),
  constraints: z.array(z.string()).optional().describe(`${ANSWER}. [] says that there are none`),
  force: z.boolean().optional().describe('Replace a plan that a person has edited. Ask the user first'),
});

export const riskTools: Tool[] = plannerTools({
  name: 'risk',
  subject: 'a risk-driven test plan from a design document',
  writes: 'It writes <feature>-test-plan.md beside the document.',
  annotations: REWRITES,
  input: INPUT.shape,
  job: (input, root, { allow }) => job(input, root, allow),
  async askForJob(given, { root, allow, ask }) {
    const input = { ...given };
    const askAndKeep: Ask = async ({ key, message, choices, freeText }) => {
      const answer = ask?.({ key, text: message, choices: freeText ? undefined : choices });
      if (answer) Object.assign(input, { [key]: key === 'constraints' ? [answer] : answer });
      return answer;
    };
    // A brief writes nothing, so an edited plan does not stand in its way.
    return {
      job: await job({ ...given, force: true }, root, allow, askAndKeep),
      input,
      note: ask ? undefined : stillOpen(given),
    };
  },
});

async function job({ paths, codePath, ...options }: z.output<typeof INPUT>, root: string, allow: string[], ask?: Ask) {
  const { riskJob } = await import('../../planners/risk/job.js');
  return riskJob(
    await documentsInside(root, paths, allow),
    { ...options, root, codePath: codePath && inside(root, codePath) },
    ask,
  );
}

function stillOpen(given: z.output<typeof INPUT>): string | undefined {
  const open = RISK_QUESTIONS.filter(({ key }) => given[key] === undefined).map(
    ({ key, message }) => `${key}: ${message}`,
  );
  const advice =
    'Ask the user these, one at a time, and call risk_brief again with the answers. The plan states an assumption for any that you leave out.';
  return open.length > 0 ? [advice, ...open].join('\n') : undefined;
}
