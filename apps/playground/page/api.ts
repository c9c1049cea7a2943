import { z } from "zod";

export async function ask<Reply>(
  route: string,
  body: object,
  reply: z.ZodType<Reply>,
  signal?: AbortSignal,
) {
  const response = await fetch(`/api/${route}`, {
    method: "POST",
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error(await response.text());
  return reply.parse(await response.json());
}

const modelInfo = z.object({ modelName: z.string(), isScripted: z.boolean() });

export type ModelInfo = z.infer<typeof modelInfo>;

export const askModel = () => ask("model", {}, modelInfo);

export const askFiles = (id: string, signal: AbortSignal) =>
  ask("files", { id }, z.array(z.string()), signal);

/** Names a topic or, with no reasoning, a session. */
export function askName(context: { request: string; reasoning: string; signal?: AbortSignal }) {
  const { signal, ...body } = context;
  return ask("name", body, z.string(), signal);
}
