import { z } from 'zod';

export const RUNS_VERSION = 1;

const time = z.iso.datetime({ precision: 3 });

/** One result of one test, or one finding. */
const result = z.object({
  name: z.string(),
  file: z.string().optional(),
  project: z.string().optional(),
  outcome: z.enum(['pass', 'fail', 'blocked', 'flaky', 'skipped']),
  /** The cases or the scenario that it is a result of, each with the digest of the words that it had. */
  of: z.record(z.string(), z.string()).optional(),
  /** Those that it names in place of a case, as `feature/id`. */
  requirements: z.array(z.string()).optional(),
  /** When it ran, if its report says so. */
  at: time.optional(),
  by: z.string().optional(),
  manual: z.literal(true).optional(),
  message: z.string().optional(),
  screenshot: z.string().optional(),
  /** Why a result that belongs to no case may yet hide a failure of one. */
  fault: z.enum(['outside-test', 'unmatched', 'unreported']).optional(),
});

export const recordingSchema = z.object({
  recordedAt: time,
  commit: z.string().optional(),
  by: z.string(),
  environment: z.string().optional(),
  /** `modifiedAt` is the file's time in milliseconds, by which a report that gives no time of its own is known again. */
  reports: z.array(z.object({ file: z.string(), digest: z.string(), modifiedAt: z.number().optional() })),
  results: z.array(result),
});

export const waiverSchema = z.object({
  /** A case's id, a requirement as `feature/id`, or what else a reason names. */
  subject: z.string(),
  reason: z.string().min(1),
  author: z.string(),
  at: time,
});

export type RecordedResult = z.infer<typeof result>;
export type Recording = z.infer<typeof recordingSchema>;
export type Waiver = z.infer<typeof waiverSchema>;

/** With its file, relative to the workspace. */
export type Stored<Content> = Content & { file: string };
