import type { ComposerOptions } from "../../headless/props/composer-props.ts";

const OPTIONS: Record<keyof ComposerOptions, true> = {
  onSend: true,
  onStop: true,
  status: true,
  hideStatus: true,
  sendsWhileBusy: true,
  modelName: true,
  thinkingLevel: true,
  placeholder: true,
  autoFocus: true,
  commands: true,
  completions: true,
  attachments: true,
  Input: true,
  controls: true,
  onPromptChange: true,
  onPromptKeyDown: true,
  onCompletionChange: true,
};

/** Parts the composer's settings from the props that go to an element. */
export function splitOptions<Props extends ComposerOptions>(
  props: Props,
): [ComposerOptions, Omit<Props, keyof ComposerOptions>] {
  const options = { ...props };
  const rest = { ...props };

  for (const key of Object.keys(props))
    Reflect.deleteProperty(Object.hasOwn(OPTIONS, key) ? rest : options, key);
  return [options, rest];
}
