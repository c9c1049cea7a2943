import { asFields, asText } from "../../writer/fields.ts";
import { statusError } from "../requests.ts";

type Result = Promise<{ data?: unknown; error?: unknown; response?: { status: number } }>;
type Init = { signal?: AbortSignal };
type Call<Parameters> = (parameters: Parameters, options?: Init) => Result;
type OfSession = { sessionID: string };
type OfRequest = { requestID: string };

/** What goes with each message besides its text. */
export type PromptSettings = {
  readonly agent?: string;
  readonly model?: { providerID: string; modelID: string };
};

/** What a connection needs of the client that `@opencode-ai/sdk/v2/client` makes. */
export type OpencodeClient = {
  readonly event: {
    subscribe(
      parameters: undefined,
      options: Init & { sseMaxRetryAttempts: number; onSseError: (error: unknown) => void },
    ): Promise<{ stream: AsyncIterable<unknown> }>;
  };
  readonly session: {
    get: Call<OfSession>;
    messages: Call<OfSession>;
    status: Call<undefined>;
    promptAsync: Call<OfSession & PromptSettings & { parts: { type: "text"; text: string }[] }>;
    abort: Call<OfSession>;
  };
  readonly permission: {
    list: Call<undefined>;
    reply: Call<OfRequest & { reply: "once" | "always" | "reject"; message?: string }>;
  };
  readonly question: {
    list: Call<undefined>;
    reply: Call<OfRequest & { answers: string[][] }>;
    reject: Call<OfRequest>;
  };
};

/** The client returns a failure, or throws it if it was made with `throwOnError`. This always throws. */
export async function dataOf(call: Result): Promise<unknown> {
  const { data, error, response } = await call.catch((thrown: unknown) => {
    const { status, body } = asFields(asFields(thrown)["cause"]);
    if (typeof status !== "number") throw thrown;
    return { data: undefined, error: body, response: { status } };
  });
  if (!response) throw error;
  if (response.status < 300) return data;
  throw statusError(
    response.status,
    asText(error) ?? JSON.stringify(asFields(error)["data"] ?? error),
  );
}
