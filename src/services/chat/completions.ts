// The two calls of OpenAI's API that every compatible server has.
import { z } from 'zod';
import type { Answer, Question } from '../../core/ports/chat';
import type { ChatServer } from './connection';
import { exchange, withoutKey } from './exchange';

const choice = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const completion = z.object({ choices: z.tuple([choice], choice) });
const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** Reasoning models think aloud before they answer, and may be cut off while they do. */
const THOUGHTS = /^\s*<think>.*?(<\/think>\s*|$)/s;

/** A shorter key is a stand-in such as "ollama" or "none", which an answer may well hold as a word. */
const SECRET_LENGTH = 12;

export async function complete(
  connection: ChatServer & { model: string },
  { system, prompt, maxTokens, temperature }: Question,
  signal?: AbortSignal,
): Promise<Omit<Answer, 'paid'>> {
  const { model, key } = connection;
  const messages = [
    ...(system ? [{ role: 'system', content: system }] : []),
    { role: 'user', content: prompt },
  ];
  const body = { model, messages, temperature, max_tokens: maxTokens, stream: false };
  const { choices } = await exchange(
    connection,
    { path: 'chat/completions', body, reply: completion },
    signal,
  );
  const text = (choices[0].message.content ?? '').replace(THOUGHTS, '');
  return {
    // Answers go into backups.
    text: key.length < SECRET_LENGTH ? text : withoutKey(text, key),
    truncated: choices[0].finish_reason === 'length',
  };
}

export async function listModels(server: ChatServer, signal?: AbortSignal): Promise<string[]> {
  const { data } = await exchange(server, { path: 'models', reply: modelList }, signal);
  return [...new Set(data.map(({ id }) => id))].sort();
}
