// How methods reach a chat model.

export interface Question {
  system?: string;
  prompt: string;
  maxTokens: number;
  temperature: number;
  /**
   * 0 if absent. Each attempt has its own kept answer, so a higher number asks again, and a run that is resumed
   * reads all its attempts back without paying for any.
   */
  attempt?: number;
}

export interface Answer {
  text: string;
  /** The model was stopped at `maxTokens`, so the text may end in the middle of a word. */
  truncated: boolean;
  /** The server was asked just now. False for an answer that was kept from before. */
  paid: boolean;
}

export interface Chat {
  /** The model's name. Answers are kept by it and by the whole question. */
  readonly model: string;
  /** Rejects with a `Failure` once retries or the budget are used up, and with the signal's reason on aborting. */
  ask(question: Question, signal?: AbortSignal): Promise<Answer>;
}
