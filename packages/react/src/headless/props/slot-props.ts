import type {
  CustomItem,
  Item,
  NoticeItem,
  PlanItem,
  ReasoningItem,
  SourceItem,
  TextItem,
  Turn,
  UserItem,
} from "@stepfold/core";
import type { ComponentType, ReactNode, Ref } from "react";
import type { ApprovalCardProps } from "./approval-props.ts";
import type { ComposerProps } from "./composer-props.ts";
import type { MarkdownProps } from "./markdown-context.ts";
import type { DivProps, OpenProps } from "./part-props.ts";
import type { ToolRowProps } from "./tool-props.ts";

/** A part with one outermost element, which takes `ref`, `className` and other DOM props. */
type Framed<Props> = Props & DivProps & { ref?: Ref<HTMLDivElement> };

/** What the part in each slot is drawn from. */
export type PartProps = {
  /** The user's message. In `AgentChat`, `children` are its Retry and Edit buttons. */
  UserMessage: Framed<{ item: UserItem }>;
  /** Any text of the assistant's. `children`, where given, stand in place of its Markdown. */
  Answer: Framed<{
    item: TextItem;
    /** It ends the turn, rather than commenting on the way. */
    final: boolean;
  }>;
  /** The buttons of a message or an answer. `children` are the kit's own. */
  MessageActions: Framed<{ item: UserItem | TextItem; sessionId: string; turnId: string }>;
  /** Beside the user's message, and beside the start of the reply. The kit draws none. */
  Avatar: { from: "user" | "assistant" };
  /** A topic. `children` are its rows: draw them only while it is `open`. */
  Topic: Framed<OpenProps & TopicFacts>;
  /** What a topic's trigger holds. It is inside a button. */
  TopicHeader: TopicFacts & { open: boolean };
  /** A topic's reasoning. */
  Reasoning: Framed<
    OpenProps & {
      items: readonly ReasoningItem[];
      /** Default: "Reasoning details". */
      label?: ReactNode;
      /** Only the text, with no trigger, as in a topic that is still thinking. */
      bare?: boolean;
    }
  >;
  /** A call. `children` are a subagent's steps. */
  ToolRow: Framed<ToolRowProps>;
  /** A request, and then its receipt. */
  ApprovalCard: Framed<ApprovalCardProps>;
  /** A message from the system. In `AgentChat`, `children` may be a Retry button. */
  Notice: Framed<{
    item: NoticeItem;
    /** Given where the notice says why this turn ended. */
    turn?: Turn;
  }>;
  /** The agent's to-do list. */
  Plan: Framed<OpenProps & { item: PlanItem }>;
  /** What an answer draws on. */
  Sources: Framed<OpenProps & { items: readonly SourceItem[] }>;
  /** The host's own item. Default: a row that opens on its data. */
  Custom: { item: CustomItem };
  /** The line under a turn, live or ended. */
  Footer: Framed<{ turn: Turn }>;
  /** The composer of `AgentChat`. */
  Composer: Framed<ComposerProps>;
  /** A session with no turns. `children` are the `empty` prop. */
  Empty: { sessionId: string; children?: ReactNode };
  /** Every icon. Give yours the `className`, which sizes and colours it. */
  Icon: { name: string; className?: string };
  /** All Markdown: messages, answers and reasoning. */
  Markdown: MarkdownProps;
};

type TopicFacts = {
  /** Its reasoning and calls. */
  items: readonly Item[];
  /** Replaces "Thought" or "Working". */
  name: string | undefined;
  /** Stands in place of the name whatever the items are doing, as "Steps" does. */
  heading?: string;
};

/** The props of the component that a host puts in a slot. */
export type SlotProps<Name extends keyof PartProps> = PartProps[Name] & {
  /** What the slot would draw otherwise. Pass it the other props. */
  Default: ComponentType<PartProps[Name]>;
};

/** The slots: parts that a host wraps or replaces. One that throws falls back, and the rest stays. */
export type Components = { readonly [Name in keyof PartProps]?: ComponentType<SlotProps<Name>> };
