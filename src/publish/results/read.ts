import { statSync } from 'node:fs';
import { digest } from '../../core/digest.js';
import { jsonIn } from '../../core/json.js';
import { readText } from '../../core/read-text.js';
import { workspaceFiles } from '../../evidence/code/workspace-files.js';
import { type ReportFile, reportFiles } from '../../evidence/results/files.js';
import { isCucumber } from '../../evidence/results/formats/cucumber.js';
import type { Declared, Joined } from '../../evidence/results/join/types.js';
import { readReportFiles } from '../../evidence/results/read.js';
import { timeOf } from '../../evidence/results/time.js';
import { findCaseFiles } from '../../store/cases/scan.js';
import { parseFindings } from '../../store/findings/read.js';
import type { Finding } from '../../store/findings/schema.js';
import { plannedFeatures } from '../../store/ledger/index.js';
import type { Places } from '../../store/state/gathered.js';

/** With the file that it comes from. */
export type ReportedFinding = Finding & { report: string };

export interface ReadFile extends ReportFile {
  /** Of its text, whatever its encoding and line endings. */
  digest: string;
  /** When its file was last written, in milliseconds. */
  modifiedAt: number;
  /** When its run began, if it says so. */
  ranAt?: string;
}

export interface Reports {
  tests: Joined[];
  /** The workspace's tests. They are read only where there are results to join. */
  declared: Declared[];
  findings: ReportedFinding[];
  /** The files that held results or findings. */
  files: ReadFile[];
  /** The files of a folder that are neither reports nor findings. */
  ignored: string[];
  /** Of every feature in the plans' folder, checked or not. */
  featureNames: string[];
  /** Whether the run is about every feature of the workspace. */
  areAll: boolean;
}

/** Reads test reports and findings files, each recognised by its content, and folders of them. */
export async function readReports(paths: string[], { workspace, plans }: Places, areAll: boolean): Promise<Reports> {
  const files = reportFiles(paths, workspace).map((file) => {
    const text = readText(file.path).trim();
    const findings = findingsIn(file, text);
    const ranAt = findings?.map(({ recordedAt }) => timeOf(recordedAt)).find(Boolean);
    const modifiedAt = statSync(file.path).mtimeMs;
    return { file: { ...file, text, digest: digest(text.replaceAll('\r', '')), modifiedAt, ranAt }, findings };
  });
  const others = files.filter(({ findings }) => !findings).map(({ file }) => file);
  const { results, reports, ignored } = readReportFiles(others, workspace);
  const rest = {
    findings: files.flatMap(({ file: { report }, findings = [] }) => findings.map((each) => ({ ...each, report }))),
    files: [...reports, ...files.filter(({ findings }) => findings).map(({ file }) => file)],
    ignored: ignored.map(({ report }) => report),
    featureNames: [...new Set([...plannedFeatures(plans), ...findCaseFiles(plans).map(({ feature }) => feature)])],
    areAll,
  };
  if (results.length === 0) return { tests: [], declared: [], ...rest };
  const { joinResults } = await import('../../evidence/results/join/index.js');
  const { joined, declared } = await joinResults(results, { workspace, paths: await workspaceFiles(workspace) });
  return { tests: joined, declared, ...rest };
}

function findingsIn({ path, inFolder }: ReportFile, text: string): Finding[] | undefined {
  const isList = text.startsWith('[');
  const value = isList || text.includes('"findings"') ? jsonIn(text) : undefined;
  const mayBeList = isList && !isCucumber(value) && (!inFolder || /"(?:caseId|scenarioId|description)"/.test(text));
  const hasKey = typeof value === 'object' && value !== null && 'findings' in value;
  // As in a code fence or under a comment. In a folder they would otherwise be passed over, with their failures.
  const isWrapped = !/^[<[{]/.test(text) && /"(?:caseId|scenarioId)"\s*:/.test(text);
  if (!mayBeList && !hasKey && !isWrapped) return undefined;
  const { build, tester } = Object(value);
  return parseFindings(text, path).map((finding) => ({ build, tester, ...finding }));
}
