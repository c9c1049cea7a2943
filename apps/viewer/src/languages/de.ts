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
  count: { one: "# Sitzung", other: "# Sitzungen" },
  reading: (read, total) => `${read} von ${total} gelesen`,
  search: "Sitzungen durchsuchen",
  searching: "Suche läuft",
  failed: { other: "# fehlgeschlagen" },
  asks: "Wartet auf Antwort",
  compare: "Vergleichen",
  tick: (title) => `Zum Vergleich auswählen: ${title}`,
  tickAnother: "Noch eine zum Vergleich auswählen",
  untick: "Auswahl aufheben",
  unknown: (id) => `Es gibt keine Sitzung „${id}“.`,
  deleted: "Die Datei dieser Sitzung wurde gelöscht.",
  replaced: "Die Datei wurde ersetzt. Dies ist ihr jetziger Inhalt.",
  quiet: (time) =>
    `Seit ${time} wurde nichts geschrieben. Der Ablauf wurde vielleicht beendet oder wartet noch.`,
  repaired: "Teile der Datei wurden beim Lesen repariert",
  line: (line) => `Zeile ${line}`,
  noMatch: "Keine Sitzung passt.",
  turns: { one: "# Runde", other: "# Runden" },
  replay: "Abspielen",
  pause: "Anhalten",
  position: "Wiedergabeposition",
  step: (step, steps) => `Schritt ${step} von ${steps}`,
};
