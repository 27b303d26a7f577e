import { z } from 'zod';
import { FINDING_STATUSES, findingSchema } from './schema.js';

const status = z.enum([...FINDING_STATUSES, 'unknown']).describe('"unknown" unless a finding says otherwise.');

export const reportSchema = z
  .object({
    schemaVersion: z.int(),
    file: z.string().describe('This report, relative to the workspace.'),
    scenarios: z.array(
      z.object({
        scenarioId: z.string(),
        title: z.string(),
        file: z.string(),
        outdated: z.boolean().optional().describe('The branch has changed its code. Listed only for its findings.'),
        status,
        findings: z.array(findingSchema),
        steps: z.array(z.object({ step: z.int().min(1), action: z.string(), status })),
      }),
    ),
    unmatched: z.array(findingSchema).describe('The findings that name no scenario of the plan.'),
  })
  .meta({ title: 'proofplan run report', description: 'The findings of a run, each with its scenario.' });

export type CorrelatedReport = z.infer<typeof reportSchema>;
