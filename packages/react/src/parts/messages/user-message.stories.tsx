import type { Meta } from "@storybook/react-vite";
import { done, turnStory } from "../../stories/turn-story.tsx";

/** What the user said, which a turn draws for its `user` items. Line breaks and indentation are kept. */
const meta: Meta = { title: "Parts/User message" };

export default meta;

const user = { type: "user", id: "u" } as const;

export const Short = turnStory(
  { ...user, text: "Ship it, and clear out the old build first." },
  done,
);
export const Multiline = turnStory(
  { ...user, text: "This **fails**:\n  total([3.335])\n  total([])\n\n```sh\nnpm test\n```" },
  done,
);
export const WithAttachments = turnStory(
  {
    ...user,
    text: "Check these.",
    attachments: [
      { name: "invoice.pdf" },
      { name: "cart.csv", url: "https://example.com/cart.csv" },
    ],
  },
  done,
);
