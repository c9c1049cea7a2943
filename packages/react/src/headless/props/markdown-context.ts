"use client";

import { createContext, type ComponentType } from "react";
import type { Components, Options } from "react-markdown";

/** What a replacement for the Markdown renderer is given. */
export type MarkdownProps = {
  /** The Markdown source. It is treated as untrusted. */
  text: string;
  /** More text is on its way, so unfinished syntax at the end is held back. @default false */
  streaming?: boolean;
  /** Keeps single line breaks and indentation, as a person typed them. @default false */
  plain?: boolean;
};

/** What a host's component for the fences of one language is given. */
export type FenceProps = {
  /** What is between the fences. It is untrusted. */
  code: string;
  /** The word after the opening fence. */
  language: string;
  /** The message is streaming and nothing follows the fence yet, so the code may be incomplete. */
  streaming: boolean;
  /** The built-in code block. */
  Default: ComponentType<{ code: string; language?: string }>;
};

/** How Markdown is rendered. Define plugins and components outside a render, so that they keep their identity. */
export type MarkdownOptions = {
  /**
   * Origins whose images may load, such as `"https://cdn.example.com"`. Any other image is shown as
   * a link, since a request can carry private text away. @default []
   */
  imageOrigins?: readonly string[];
  /** Highlights the syntax of code. The highlighter loads when first needed. @default true */
  highlight?: boolean;
  /** Components that draw fences, by language in lower case. Other fences keep the built-in block. */
  fences?: Readonly<Record<string, ComponentType<FenceProps>>>;
  /** Plugins for remark, run after GFM. What they make is sanitised. */
  remarkPlugins?: Options["remarkPlugins"];
  /** Plugins for rehype. They get sanitised input, and what they make is trusted. */
  rehypePlugins?: Options["rehypePlugins"];
  /** Components that replace elements, by tag name, as in react-markdown. */
  components?: Components;
};

/** Every string that Markdown and code blocks show or announce. */
export type MarkdownLabels = {
  /** A copy button. */
  copy: string;
  /** The copy button of a code block. */
  copyCode: string;
  /** A copy button, once the text is on the clipboard. */
  copied: string;
  /** A copy button, when the browser refused. */
  copyFailed: string;
  /** The name of a code block. */
  code: string;
  /** The name of a table's scrolling area. */
  table: string;
  /** The link to an image that was not loaded and has no description. */
  image: string;
  /** The checkbox of an item in a task list. */
  task: string;
  /** The name of the list of footnotes. */
  footnotes: string;
  /** The link from a footnote back to where it is cited. */
  footnoteBack: string;
};

export const defaultMarkdownLabels: MarkdownLabels = {
  copy: "Copy",
  copyCode: "Copy code",
  copied: "Copied",
  copyFailed: "Could not copy",
  code: "Code",
  table: "Table",
  image: "Image",
  task: "Task",
  footnotes: "Footnotes",
  footnoteBack: "Back to the text",
};

export type MarkdownContextValue = {
  options: MarkdownOptions;
  labels: MarkdownLabels;
  /** A host's component that replaces the built-in renderer. */
  renderer?: ComponentType<MarkdownProps & { Default: ComponentType<MarkdownProps> }>;
};

export const MarkdownContext = createContext<MarkdownContextValue>({
  options: {},
  labels: defaultMarkdownLabels,
});
