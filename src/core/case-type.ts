export const CASE_TYPES = [
  'Functional',
  'Negative',
  'Boundary',
  'Security',
  'Performance',
  'Accessibility',
  'Usability',
  'Compatibility',
] as const;

export type CaseType = (typeof CASE_TYPES)[number];
