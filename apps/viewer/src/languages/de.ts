import type { Words } from "./language.ts";

export { de as labels } from "stepfold/locales/de";

/** Model-translated. */
export const words: Words = {
  loading: "Wird geladen",
  waiting: "Warten auf den Beginn des Ablaufs",
  following: "Wird mitverfolgt",
  stoppedReading: "Lesen beendet",
  lost: "Der Server ist nicht erreichbar",
  masked: {
    one: "# mutmaßliches Geheimnis verborgen",
    other: "# mutmaßliche Geheimnisse verborgen",
  },
  skipped: {
    one: "# Eintrag war nicht lesbar und wird nicht angezeigt",
    other: "# Einträge waren nicht lesbar und werden nicht angezeigt",
  },
  withoutReasoning: (masked) => `${masked}, ohne Gedankengang`,
  find: "Suchen",
  sessions: "Sitzungen",
  filter: "Sitzungen filtern",
  noMatch: "Keine Sitzung passt.",
  turns: { one: "# Runde", other: "# Runden" },
  replay: "Abspielen",
  pause: "Anhalten",
  position: "Wiedergabeposition",
  step: (step, steps) => `Schritt ${step} von ${steps}`,
};
