import { addons } from "storybook/manager-api";

// The first story is a whole conversation, and needs the height. The panel opens with Alt+A.
addons.setConfig({ layout: { showPanel: false } });
