// Someone who uses a chat with no page around it: the SDK's real `Chat`, with a render in each task
// that follows a change, as React would schedule one.
import { Chat } from "@ai-sdk/react";
import { fromUseChat, trackChatEnd } from "@stepfold/adapters";
import { approvalOf, isRunning, mayHaveRun } from "@stepfold/core/internal";
import { DefaultChatTransport } from "ai";
import { vi } from "vitest";
import { eventually } from "../../../../scripts/chat-faults/matrix.mjs";
import { createActions } from "../actions.ts";
import { bind } from "../bindings.ts";
import { Session } from "../session.ts";

function mountHook(options) {
  const { chat, link } = new Session(options);
  const actions = createActions(chat, link, false);
  const bound = bind(chat, link, actions);
  return {
    chat,
    actions,
    render() {
      link.tidy(chat.messages, false);
      return { ...bound, turns: link.turnsOf(chat.messages) };
    },
  };
}

function mountUseChat({ journal, ...options }) {
  vi.stubGlobal("document", {});
  vi.stubGlobal("localStorage", journal);
  const chat = new Chat({ ...options, onFinish: trackChatEnd });
  const { id, stop, sendMessage } = chat;
  const setMessages = (update) => (chat.messages = update(chat.messages));
  return {
    chat,
    render() {
      const { messages, status, error } = chat;
      return {
        ...fromUseChat({ id, stop, sendMessage, setMessages, messages, status, error }),
        onSend: ({ text }) => void sendMessage({ text }),
        onStop: stop,
      };
    },
  };
}

/** `load(lastSeen)` gives the messages that a fresh page opens with. */
export function headlessUser(url, { usesHook = true, keepsJournal = true, load, options }) {
  const stored = new Map();
  let page;

  function open(messages) {
    const gone = new AbortController();
    const { signal } = gone;
    const journal = keepsJournal && {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => signal.aborted || stored.set(key, value),
    };
    const transport = new DefaultChatTransport({
      api: `${url}/api/chat`,
      fetch: (api, init) => fetch(api, { ...init, signal: AbortSignal.any([signal, init.signal]) }),
    });

    const own = (usesHook ? mountHook : mountUseChat)({
      id: "chat",
      messages,
      transport,
      journal,
      ...options,
    });
    const draw = () => signal.aborted || (own.props = own.render());
    for (const name of ["Messages", "Status"])
      own.chat[`~register${name}Callback`](() => setImmediate(draw));
    draw();
    page = Object.assign(own, { gone });
  }
  open(load([]));

  const items = () => page.props.turns.at(-1)?.items ?? [];
  const pending = () =>
    items().find(({ type, status }) => type === "approval" && status === "pending");
  const answer = (decision, more) =>
    page.props.onApproval({
      requestId: pending()?.requestId,
      decision,
      approved: decision === "allow",
      ...more,
    });

  return {
    page: () => page,
    stored,
    answer,
    see() {
      const turn = page.props.turns.at(-1);
      return {
        turn: turn?.status,
        approval: items().findLast(({ type }) => type === "approval")?.status,
        mayHaveRun: items().some(
          (item) => item.type === "tool" && mayHaveRun(item, approvalOf(item, turn)),
        ),
        spins: turn?.status === "running" || items().some(isRunning),
        text: items()
          .map(({ text }) => text ?? "")
          .join(" "),
      };
    },
    // A composer is empty after its first send, so only an answer can be given twice here.
    async send(text) {
      const before = page.props.turns.length;
      await page.props.onSend({ text, files: [] });
      await eventually(() => page.props.turns.length > before);
    },
    allow({ isTwice } = {}) {
      for (let clicks = isTwice ? 2 : 1; clicks > 0; clicks--) answer("allow").catch(() => {});
    },
    // As `AgentChat` does, Stop cancels a request that waits.
    stop: () =>
      page.props.turns.at(-1).status === "waiting" && pending()
        ? answer("cancel")
        : page.props.onStop(),
    async reload() {
      const lastSeen = JSON.parse(JSON.stringify(page.chat.messages));
      page.gone.abort();
      open(await load(lastSeen));
      await new Promise((resolve) => setTimeout(resolve));
    },
    catchUp(moment) {
      const has = (wanted) => () =>
        items().some(({ type, status }) => [type, `${type} ${status}`].includes(wanted));
      const wanted = {
        "in reasoning": "reasoning",
        "in text": "text",
        "in arguments": "tool",
        "between steps": "tool succeeded",
      }[moment];
      if (wanted) return eventually(has(wanted));
      return usesHook && moment === "in the tool" ? eventually(has("approval allowed")) : undefined;
    },
  };
}
