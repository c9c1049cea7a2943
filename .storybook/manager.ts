import { addons } from "storybook/manager-api";
import { create, getPreferredColorScheme } from "storybook/theming";

addons.setConfig({
  theme: create({ base: getPreferredColorScheme(), brandTitle: "Stepfold" }),
  // The first page is a whole conversation, and needs the height. The panel opens with Alt+A.
  layout: { showPanel: false },
});
