import { contentHash } from '../../core/hash';
import type { ProjectId } from '../../core/project';
import type { RefinementEvaluation } from '../../methods/evaluate/refinements';
import type { SubjectTrial } from '../../methods/evaluate/subjects';
import { NO_DOCUMENT } from '../tables';
import { keepResults, resultsUnder } from './results';

/** A method with its settings. */
export interface Contender {
  method: string;
  learned: boolean;
  maskedLm: boolean;
}

export interface Evaluation {
  contender: Contender;
  /** The masked LM's name, if one was used. */
  model?: string;
  /** Whether an encoder was ready. */
  encoder: boolean;
  /** A hash of the held-out documents and their subjects. Only results of one test can be compared. */
  test: string;
  heldOut: number;
  teachers: number;
  /** Absent for a method that only refines. */
  trials?: SubjectTrial[];
  refinement: RefinementEvaluation;
}

const KEY = 'evaluations';

export function evaluationKey({ contender, model }: Evaluation): string {
  return contentHash(contender.method, contender.learned, model);
}

export async function readEvaluations(project: ProjectId): Promise<Evaluation[]> {
  return (await resultsUnder<Evaluation[]>(project, KEY)).get(NO_DOCUMENT) ?? [];
}

/** Results with another masked LM stay, for comparison. Those of another test go. */
export async function keepEvaluation(project: ProjectId, made: Evaluation): Promise<void> {
  const comparable = (await readEvaluations(project)).filter(({ test }) => test === made.test);
  const value = [...new Map([...comparable, made].map((each) => [evaluationKey(each), each])).values()];
  await keepResults(project, [{ document: NO_DOCUMENT, key: KEY, value }]);
}
