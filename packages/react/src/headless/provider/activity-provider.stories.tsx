import type { Meta, StoryObj } from "@storybook/react-vite";
import { ActivityProvider, Conversation } from "../../index.ts";
import { finished } from "../../stories/samples.ts";

const meta = {
  title: "Components/ActivityProvider",
  component: ActivityProvider,
  parameters: { bare: true },
  render: (args) => (
    <ActivityProvider {...args}>
      <Conversation sessionId="demo" turns={[finished]} />
    </ActivityProvider>
  ),
} satisfies Meta<typeof ActivityProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TopicsLayout: Story = { args: { layout: "topics" } };
export const FlatLayout: Story = { args: { layout: "flat" } };
export const StepsLayout: Story = { args: { layout: "steps" } };
export const TopicsOpenByDefault: Story = { args: { defaultOpen: ({ part }) => part === "topic" } };
export const OwnLabels: Story = {
  args: { layout: "steps", labels: { topic: { steps: "What I did" } } },
};

/** A slot gets its part's data, and `Default`, which draws what would be there otherwise. */
export const OwnParts: Story = {
  args: {
    components: {
      UserMessage: ({ item }) => <h3>{item.text}</h3>,
      Answer: ({ Default, ...props }) => <Default {...props} style={{ fontFamily: "serif" }} />,
    },
  },
};

/** Custom items are hidden from customers, unless you draw them or ask for their data. */
export const DataShownToADeveloper: Story = {
  args: { showData: true },
  render: (args) => (
    <ActivityProvider {...args}>
      <Conversation
        sessionId="demo"
        turns={[
          {
            id: "1",
            status: "completed",
            items: [{ type: "custom", id: "d", name: "trace", data: { region: "eu-1" } }],
          },
        ]}
      />
    </ActivityProvider>
  ),
};
