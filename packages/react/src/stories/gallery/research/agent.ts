import type { ActivityEvent } from "@stepfold/core";
import { asks, calls, cites, END, says, thinks } from "../scripted.ts";

export const QUESTION = "How much do street trees cool a city?";

const FINDINGS = `Little at first, and then a lot. Below a fifth of the street, shade falls in patches and the air barely changes [1]. Once crowns meet, at about **two fifths**, afternoons are nearly two degrees cooler [2].

At night a closed canopy holds some heat in, so the gain shrinks by half [3]. Finishing one street does more than planting a few trees on many.`;

/** A scripted report. Its studies and figures are made up. */
export const research = (question: string): ActivityEvent[] => [
  ...asks(question),
  thinks("Looking for field studies", "Measurements count for more than models."),
  ...calls(
    "web_search",
    { query: "street canopy air temperature" },
    {
      output: [{ url: "https://example.com/transects", title: "Bicycle transects of nine cities" }],
    },
  ),
  ...calls("WebFetch", { url: "https://example.com/transects" }, { output: "412 streets" }),
  cites(
    "transects",
    "Bicycle transects of nine cities",
    "Scattered trees cooled the pavement, not the air.",
  ),
  ...calls("WebFetch", { url: "https://example.com/threshold" }, { output: "Table 2" }),
  cites(
    "threshold",
    "A threshold in canopy cover",
    "Cooling steepened where crowns began to touch.",
  ),
  thinks("Checking the other side", "Trees may trap heat after dark."),
  ...calls("WebFetch", { url: "https://example.com/nights" }, { output: "Section 4" }),
  cites("nights", "Warm nights under leaves", "Half of the benefit remained at midnight."),
  ...calls("plot", { unit: "°C" }, { output: { "10%": 0.2, "20%": 0.4, "40%": 1.8, "60%": 2.6 } }),
  ...says(FINDINGS),
  END,
];
