import type { ToolAnnotations } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import type { Ask } from './ask.js';
import type { Pages } from './pages.js';

export interface Context {
  /** The workspace. */
  root: string;
  /** The places outside it that the user allowed documents to be read from. */
  allow: string[];
  pages: Pages;
  /** Absent if the client cannot put a question to its user. */
  ask?: Ask;
}

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  name: string;
  description: string;
  annotations: ToolAnnotations;
  input: Shape;
  /** The result is sent as JSON, in pages if it is long, so its totals should come before its lists. */
  run(input: z.output<z.ZodObject<Shape>>, context: Context): Promise<object>;
}

export const READS: ToolAnnotations = { readOnlyHint: true };
/** Adds files and changes none. */
export const ADDS: ToolAnnotations = { readOnlyHint: false, destructiveHint: false, idempotentHint: false };
/** May replace what a file held. A second, equal call changes nothing more. */
export const REWRITES: ToolAnnotations = { readOnlyHint: false, destructiveHint: true, idempotentHint: true };

/** Types `run` by `input`. */
export function tool<Shape extends z.ZodRawShape>(definition: Tool<Shape>): Tool {
  return definition as unknown as Tool;
}
