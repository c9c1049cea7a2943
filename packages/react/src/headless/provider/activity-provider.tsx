"use client";

import type { OpenContext } from "@stepfold/core";
import type { ActivityStore } from "@stepfold/store";
import { asViewStore, createViewStore, type ViewStore } from "@stepfold/store/internal";
import { useContext, useMemo, useState, type ReactNode } from "react";
import { withOverrides } from "../labels/default-labels.ts";
import type { LabelOverrides } from "../labels/all-labels.ts";
import { MarkdownContext, type MarkdownOptions } from "../props/markdown-context.ts";
import type { Components } from "../props/slot-props.ts";
import { createKit, KitContext, useKit, type Layout, type ToolView } from "./kit.ts";
import { useStable } from "../rendering/use-stable.ts";

/** The props of `ActivityProvider`. What is left out comes from the provider above, if any. */
export type ActivityProviderProps = {
  /** Holds sessions, choices and names. Default: a store that lasts as long as the provider. */
  store?: ActivityStore;
  /** Replaces any of the strings. */
  labels?: LabelOverrides;
  /** The host's own tools, by their real names. */
  tools?: Readonly<Record<string, ToolView>>;
  /** Wraps or replaces any part that is drawn. */
  components?: Components;
  /** How a turn is folded. @default "topics" */
  layout?: Layout;
  /** Decides what is open until the user chooses. Default: `defaultOpen` from `stepfold/core`. */
  defaultOpen?: (context: OpenContext) => boolean;
  /** Plugins, allowed image origins and other Markdown settings. */
  markdown?: MarkdownOptions;
  /** Opens the run summary and decision log after every turn. @default false */
  debug?: boolean;
  /** Shows no reasoning text. Topics and their names stay. @default false */
  hideReasoning?: boolean;
  /** Leaves the time, tokens, cost and run summary out of the line under a turn. @default false */
  hideSummary?: boolean;
  /** Shows custom items that have no renderer, such as `data-*` parts, as rows of data. Default: as `debug`. */
  showData?: boolean;
  /** The clock that running timers read, for a replay that pauses or keeps its own time. @default Date.now */
  now?: () => number;
  /** The components that it applies to. */
  children?: ReactNode;
};

/** Gives the components below it one store and one set of settings. It is optional. */
export function ActivityProvider({
  store: given,
  layout,
  defaultOpen,
  debug,
  hideReasoning,
  hideSummary,
  showData,
  now,
  children,
  ...rest
}: ActivityProviderProps) {
  const outer = useKit();
  const outerMarkdown = useContext(MarkdownContext).options;
  const store = useStore(given);

  const labels = useStable(rest.labels);
  const tools = useStable(rest.tools);
  const components = useStable(rest.components, hasSameFields);
  const options = useStable(rest.markdown) ?? outerMarkdown;

  const kit = useMemo(
    () =>
      createKit({
        store,
        labels: withOverrides(outer.labels, labels, true),
        tools: { ...outer.tools, ...tools },
        slots: components ? [...outer.slots, components] : outer.slots,
        layout: layout ?? outer.layout,
        defaultOpen: defaultOpen ?? outer.defaultOpen,
        debug: debug ?? outer.debug,
        hideReasoning: hideReasoning ?? outer.hideReasoning,
        hideSummary: hideSummary ?? outer.hideSummary,
        showData: showData ?? outer.showData,
        now: now ?? outer.now,
        redact: store === outer.store ? outer.redact : store.options.redact,
      }),
    [
      outer,
      store,
      labels,
      tools,
      components,
      layout,
      defaultOpen,
      debug,
      hideReasoning,
      hideSummary,
      showData,
      now,
    ],
  );

  const markdownLabels = useStable(kit.labels.markdown);
  const renderer = kit.slots.findLast((table) => table.Markdown)?.Markdown;
  const markdown = useMemo(
    () => ({ options, labels: markdownLabels, renderer }),
    [options, markdownLabels, renderer],
  );

  return (
    <KitContext.Provider value={kit}>
      <MarkdownContext.Provider value={markdown}>{children}</MarkdownContext.Provider>
    </KitContext.Provider>
  );
}

function hasSameFields(a: object = {}, b: object = {}): boolean {
  const fields = new Map(Object.entries(a));
  const others = Object.entries(b);
  return others.length === fields.size && others.every(([key, value]) => fields.get(key) === value);
}

/** The given store, or else the provider's, or else one that lasts as long as the component. */
export function useStore(given?: ActivityStore): ViewStore {
  const provided = useKit().store;
  const [own] = useState(() => {
    let store: ViewStore | undefined;
    return () => (store ??= createViewStore());
  });
  return given ? asViewStore(given) : (provided ?? own());
}
