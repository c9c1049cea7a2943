import type { Labels } from "../headless/labels/all-labels.ts";
import { formatsOf, namedWords, narrator, words } from "../headless/labels/locale-formats.ts";

const format = formatsOf("de");
const { number, compact, plural, size } = format;

const files = plural({ one: "# Datei", other: "# Dateien" });
const calls = plural({ one: "# Tool-Aufruf", other: "# Tool-Aufrufe" });
const linesAdded = plural({ one: "# Zeile hinzugefügt", other: "# Zeilen hinzugefügt" });
const linesRemoved = plural({ one: "# Zeile entfernt", other: "# Zeilen entfernt" });
const wantsTo = (action: string) => (tool: string) => `${tool} möchte ${action}`;
const because = (sentence: string) => (reason: string) => `${sentence} ${reason}`.trim();
const options = plural({ one: "# Option", other: "# Optionen" });
const must = (question: string, need: string) => `Die Antwort auf „${question}“ muss ${need}.`;

const endReason: Labels["endReason"] = {
  "in-progress": "In Arbeit",
  completed: "Abgeschlossen",
  cancelled: "Abgebrochen",
  "max-iterations": "Iterationslimit erreicht",
  error: "Fehler",
  "tool-denied": "Tool abgelehnt",
  "rate-limited": "Anfragelimit erreicht",
  timeout: "Zeitlimit erreicht",
  "max-tokens": "Token-Limit erreicht",
  refused: "Antwort verweigert",
  interrupted: "Unterbrochen",
  unknown: "Ende nicht erfasst",
};

const narrative = narrator({
  noCalls: "Der Agent hat keine Tools aufgerufen.",
  did: (deeds) => `${deeds.join(". ")}.`,
  ending: (reason) => `Status: ${endReason[reason]}.`,
});

// A verb cannot lead its target in German, so each is worded as a label: "Gelesen", "Lesen
// fehlgeschlagen".

/** The labels in German. They are model-translated, and no native speaker has reviewed them. */
export const de: Labels = {
  duration: format.duration,
  separator: " · ",

  conversation: {
    name: "Unterhaltung",
    jumpToLatest: "Zum Ende springen",
    storageFull:
      "Der Speicher ist voll. Die letzten Änderungen sind nicht gespeichert und gehen beim Verlassen der Seite verloren.",
    notSaved:
      "Die letzten Änderungen konnten nicht gespeichert werden und gehen beim Verlassen der Seite verloren.",
    waitingForModel: "Warten auf das Modell",
    stopped: "Gestoppt",
    finished: "Der Agent ist fertig",
  },

  topic: {
    thinking: "Denkt nach",
    thought: "Nachgedacht",
    working: "Arbeitet",
    steps: "Arbeitsschritte",
    reasoningDetails: "Gedankengang",
    reasoningUnavailable: "Der Gedankengang ist nicht verfügbar",
    reasoningHidden: "Der Gedankengang ist ausgeblendet",
  },

  gist: { comma: ", ", more: plural("und # weitere"), continued: (verb) => verb },

  work: {
    workedFor: (duration) => `${duration} gearbeitet`,
    worked: "Gearbeitet",
    steps: plural({ one: "# Schritt", other: "# Schritte" }),
    calls: plural({ one: "# Aufruf", other: "# Aufrufe" }),
    step: plural("Schritt #"),
    strip: "Zu einem Schritt springen",
    lastRequest: "Letzte Anfrage",
  },

  changes: {
    title: plural({ one: "# Datei geändert", other: "# Dateien geändert" }),
    uncounted: "Geänderte Dateien",
    created: "neu",
    written: "geschrieben",
    deleted: "gelöscht",
    movedFrom: (path) => `verschoben von ${path}`,
    showMore: plural("# weitere anzeigen"),
  },

  toolWords: {
    read: words(
      "Lesen",
      "Liest",
      "Gelesen",
      plural({ one: "# Datei gelesen", other: "# Dateien gelesen" }),
    ),
    edit: words(
      "Bearbeiten",
      "Bearbeitet gerade",
      "Bearbeitet",
      plural({ one: "# Datei bearbeitet", other: "# Dateien bearbeitet" }),
    ),
    write: words(
      "Schreiben",
      "Schreibt",
      "Geschrieben",
      plural({ one: "# Datei geschrieben", other: "# Dateien geschrieben" }),
    ),
    delete: words(
      "Löschen",
      "Löscht",
      "Gelöscht",
      plural({ one: "# Datei gelöscht", other: "# Dateien gelöscht" }),
    ),
    move: words(
      "Verschieben",
      "Verschiebt",
      "Verschoben",
      plural({ one: "# Datei verschoben", other: "# Dateien verschoben" }),
    ),
    list: words("Auflisten", "Listet auf", "Aufgelistet", plural("# Ordner aufgelistet")),
    search: words("Suche", "Sucht", "Gesucht", plural({ one: "# Suche", other: "# Suchen" })),
    "search-web": words(
      "Websuche",
      "Sucht im Web",
      "Im Web gesucht",
      plural({ one: "# Websuche", other: "# Websuchen" }),
    ),
    execute: words(
      "Ausführen",
      "Führt aus",
      "Ausgeführt",
      plural({ one: "# Befehl ausgeführt", other: "# Befehle ausgeführt" }),
    ),
    check: words("Prüfen", "Prüft", "Geprüft", plural("Ausgabe #-mal geprüft")),
    stop: words(
      "Stoppen",
      "Stoppt",
      "Gestoppt",
      plural({ one: "# Aufgabe gestoppt", other: "# Aufgaben gestoppt" }),
    ),
    fetch: words(
      "Abrufen",
      "Ruft ab",
      "Abgerufen",
      plural({ one: "# Seite abgerufen", other: "# Seiten abgerufen" }),
    ),
    think: words("Abwägen", "Wägt ab", "Abgewogen", plural("#-mal abgewogen")),
    plan: words(
      "Planänderung",
      "Aktualisiert den Plan",
      "Plan aktualisiert",
      () => "Plan aktualisiert",
    ),
    ask: words(
      "Rückfrage",
      "Fragt",
      "Gefragt",
      plural({ one: "# Rückfrage", other: "# Rückfragen" }),
    ),
    agent: words(
      "Delegieren",
      "Delegiert gerade",
      "Delegiert",
      plural({ one: "# Aufgabe delegiert", other: "# Aufgaben delegiert" }),
    ),
    other: {
      ...words("Aufruf", "Ruft auf", "Aufgerufen", calls),
      named: namedWords(
        {
          create: ["Erstellen", "Erstellt gerade", "Erstellt"],
          update: ["Aktualisieren", "Aktualisiert gerade", "Aktualisiert"],
          add: ["Hinzufügen", "Fügt hinzu", "Hinzugefügt"],
          send: ["Senden", "Sendet", "Gesendet"],
          cancel: ["Stornieren", "Storniert gerade", "Storniert"],
          save: ["Speichern", "Speichert", "Gespeichert"],
        },
        (name) => `„${name}“`,
        plural("(#-mal)"),
      ),
    },
  },

  toolSentence: {
    pending: ({ base }) => `${base} steht an`,
    running: ({ active }) => active,
    "awaiting-approval": ({ base }) => `${base} angefragt`,
    succeeded: ({ past }) => past,
    failed: ({ base }) => `${base} fehlgeschlagen`,
    denied: ({ base }) => `${base} nicht erlaubt`,
    unrun: ({ base }) => `${base} nicht erfolgt`,
    cancelled: ({ base }) => `${base} abgebrochen`,
    interrupted: ({ base }) => `${base} unterbrochen`,
  },

  toolStatus: {
    returned: "Ergebnis geliefert",
    pending: "ausstehend",
    running: "läuft",
    "awaiting-approval": "wartet auf Freigabe",
    succeeded: "erfolgreich",
    failed: "fehlgeschlagen",
    denied: "abgelehnt",
    cancelled: "abgebrochen",
    interrupted: "unterbrochen",
  },

  toolCount: {
    pending: plural("# ausstehend"),
    running: plural({ one: "# läuft", other: "# laufen" }),
    "awaiting-approval": plural({ one: "# wartet auf Freigabe", other: "# warten auf Freigabe" }),
    failed: plural("# fehlgeschlagen"),
    denied: plural("# abgelehnt"),
    cancelled: plural("# abgebrochen"),
    interrupted: plural("# unterbrochen"),
  },

  tool: {
    unnamed: "Unbekanntes Tool",
    lines: plural({ one: "# Zeile", other: "# Zeilen" }),
    results: plural({ one: "# Ergebnis", other: "# Ergebnisse" }),
    rows: plural({ one: "# Zeile", other: "# Zeilen" }),
    started: () => "im Hintergrund gestartet",
    arguments: "Argumente",
    output: "Ausgabe",
    error: "Fehler",
    empty: "(leer)",
    exitCode: (code) => `Exit-Code ${code}`,
    blockedByPolicy: "durch Richtlinie blockiert",
    truncated: "beim Speichern gekürzt",
  },

  details: {
    showAll: "Alles anzeigen",
    showLess: "Weniger anzeigen",
    showMore: "Mehr anzeigen",
    omitted: plural({
      one: "# weiteres Zeichen ausgeblendet",
      other: "# weitere Zeichen ausgeblendet",
    }),
  },

  approval: {
    agent: "Der Agent",
    title: "Freigabe angefragt",
    questionTitle: "Der Agent hat eine Frage",
    allow: {
      once: () => "Einmal erlauben",
      turn: (tool) => `${tool} in dieser Runde erlauben`,
      session: (tool) => `${tool} in dieser Sitzung erlauben`,
      always: (tool) => `${tool} immer erlauben`,
    },
    grant: {
      folder: (path) => `Zugriff auf ${path}`,
      session: (what) => `${what} in dieser Sitzung erlauben`,
      always: (what) => `${what} immer erlauben`,
      mode: (mode) => `Erlauben und in den Modus ${mode} wechseln`,
    },
    deny: "Ablehnen",
    cancel: "Abbrechen",
    sending: "Wird gesendet …",
    sendFailed: (message) => `Ihre Antwort wurde nicht gesendet${message ? `: ${message}` : "."}`,
    retry: "Erneut versuchen",
    readOnly: "Wartet auf eine Antwort",
    waitsForOthers: "wartet auf die übrigen Antworten",
    waitsForForm: "wartet auf das Formular",
    revealSecrets: "Vertrauliches anzeigen",
    hideSecrets: "Vertrauliches verbergen",
    secret: "[verborgen]",
    addReason: "Grund angeben",
    reason: "Grund, falls Sie ablehnen",
    edit: "Argumente bearbeiten",
    editedArguments: "Argumente für die Ausführung",
    invalidJson: (message) => `Kein gültiges JSON: ${message}`,
    submit: "Antworten",
    skip: "Überspringen",
    yes: "Ja",
    no: "Nein",
    ownAnswer: "Eigene Antwort",
    unanswered: (question) => `Zuerst beantworten: ${question}`,
    review: "Prüfen",
  },

  approvalSentence: {
    read: wantsTo("eine Datei lesen"),
    edit: wantsTo("eine Datei ändern"),
    delete: wantsTo("eine Datei löschen"),
    move: wantsTo("eine Datei verschieben"),
    search: wantsTo("eine Suche ausführen"),
    execute: wantsTo("einen Befehl ausführen"),
    fetch: wantsTo("eine Seite abrufen"),
    think: wantsTo("fortfahren"),
    agent: wantsTo("einen Agenten starten"),
    other: (tool) => `Der Agent möchte ${tool} aufrufen`,
  },

  receipt: {
    once: "Einmal erlaubt",
    turn: "Für diese Runde erlaubt",
    session: "Für diese Sitzung erlaubt",
    always: "Immer erlaubt",
    allowed: "Erlaubt",
    denied: "Abgelehnt",
    cancelled: "Abgebrochen",
    expired: "Anfrage abgelaufen",
    answered: "Beantwortet",
    skipped: "Übersprungen",
  },

  mayHaveRun: {
    title: "Möglicherweise ausgeführt",
    advice:
      "Der Aufruf war erlaubt, doch der Lauf endete, bevor ein Ergebnis kam. Vor einer neuen Anfrage bitte prüfen.",
  },

  approvalMethod: {
    auto: "Automatisch freigegeben",
    user: "Manuell freigegeben",
    session: "Für die Sitzung gemerkt",
    always: "Immer erlaubt",
    trusted: "Vertrauenswürdiges Tool",
  },

  risk: {
    safe: "Unbedenklich",
    low: "Geringes Risiko",
    medium: "Mittleres Risiko",
    high: "Hohes Risiko",
    critical: "Kritisches Risiko",
  },

  endReason,

  notice: {
    info: "Hinweis",
    success: "Erfolgreich",
    warning: "Warnung",
    error: "Fehler",
    cancelled: "Abgebrochen",
    compaction: "Früherer Kontext wurde zusammengefasst",
    compacting: "Früherer Kontext wird zusammengefasst",
    "compaction-failed": "Früherer Kontext konnte nicht zusammengefasst werden",
    retry: "Fehlgeschlagene Anfrage wird wiederholt",
    "limit-near": "Das Nutzungslimit ist fast erreicht",
    "limit-reached": "Das Nutzungslimit ist erreicht",
    rollback: "Frühere Runden wurden zurückgenommen",
    "not-saved":
      "Ein Teil dieser Unterhaltung fehlt: Er konnte nicht gespeichert oder wieder gelesen werden",
    "agent-message": "Nachricht zwischen Agenten",
    subagent: "Subagent",
    unreadable: "Die Antwort war leer oder hatte nicht das erwartete Format",
    resets: (epochMs) => `Wird zurückgesetzt am ${format.moment(epochMs)}`,
    details: "Details",
  },

  plan: {
    title: "Plan",
    pending: "Offen",
    "in-progress": "In Arbeit",
    completed: "Erledigt",
    cancelled: "Verworfen",
    progress: (done, total) => `${number(done)} von ${number(total)} erledigt`,
  },

  content: {
    sources: plural({ one: "# Quelle", other: "# Quellen" }),
    file: "Datei",
    unknown: "Unbekanntes Element",
  },

  markdown: {
    copy: "Kopieren",
    copyCode: "Code kopieren",
    copied: "Kopiert",
    copyFailed: "Kopieren fehlgeschlagen",
    code: "Code",
    table: "Tabelle",
    image: "Bild",
    task: "Aufgabe",
    footnotes: "Fußnoten",
    footnoteBack: "Zurück zum Text",
  },

  chat: {
    retry: "Ab dieser Nachricht wiederholen",
    edit: "Nachricht bearbeiten",
    editedMessage: "Bearbeitete Nachricht",
    saveEdit: "Speichern und senden",
    cancelEdit: "Abbrechen",
    actionFailed: because("Das hat nicht geklappt."),
    busy: "Der Agent arbeitet noch. Erst abwarten oder stoppen.",
    emptyEdit: "Eine Nachricht darf nicht leer sein.",
    rerunQuestion: "Diese Nachricht erneut ausführen?",
    mayRepeat: (tool) =>
      `${tool} wurde möglicherweise schon ausgeführt und könnte so ein zweites Mal laufen.`,
    removes: "Das wird endgültig aus der Unterhaltung entfernt:",
    losesAnswer: "Die Antwort auf diese Nachricht",
    losesTurns: plural({
      one: "# spätere Nachricht samt Antwort",
      other: "# spätere Nachrichten samt Antworten",
    }),
    losesCalls: plural({
      one: "Das Protokoll von # Tool-Aufruf. Seine Wirkung bleibt bestehen",
      other: "Das Protokoll von # Tool-Aufrufen. Ihre Wirkung bleibt bestehen",
    }),
    losesReceipts: plural({ one: "Der Beleg von # Freigabe", other: "Die Belege von # Freigaben" }),
    confirmRetry: "Trotzdem wiederholen",
    confirmEdit: "Trotzdem senden",
    find: "In der Unterhaltung suchen",
    help: "Hilfe",
    closeHelp: "Hilfe schließen",
    helpCommand: "Tastenkürzel anzeigen",
    reasoningCommand: "Zeigen, warum Tools aufgerufen wurden: Nummer einer Runde oder „all“",
  },

  older: {
    load: "Frühere Nachrichten laden",
    loading: "Frühere Nachrichten werden geladen",
    loadFailed: because("Frühere Nachrichten konnten nicht geladen werden."),
    retry: "Erneut versuchen",
  },

  feedback: {
    up: "Gute Antwort",
    down: "Schlechte Antwort",
    sendFailed: because("Die Bewertung konnte nicht gesendet werden."),
  },

  threads: {
    name: "Chats",
    new: "Neuer Chat",
    untitled: "Ohne Titel",
    none: "Noch keine Chats",
    running: "Läuft",
    waiting: "Eingabe nötig",
    rename: (title) => `${title} umbenennen`,
    title: "Name des Chats",
    delete: (title) => `${title} löschen`,
    deleteQuestion: (title) => `„${title}“ löschen?`,
    confirmDelete: "Löschen",
    cancel: "Abbrechen",
    actionFailed: because("Das hat nicht geklappt."),
  },

  versions: {
    name: (version, count) => `Version ${number(version)} von ${number(count)}`,
    position: (version, count) => `${number(version)} / ${number(count)}`,
    previous: "Vorherige Version",
    next: "Nächste Version",
    busy: "Die Version lässt sich wechseln, sobald der Lauf beendet ist.",
    switchFailed: because("Diese Version konnte nicht angezeigt werden."),
  },

  composer: {
    input: "Nachricht",
    placeholder: ({ commands, mentions }) =>
      `Nachricht${commands ? ", / Befehle" : ""}${mentions ? ", @ Erwähnung" : ""}`,
    send: "Senden",
    stop: "Stoppen",
    sendFailed: because("Nicht gesendet."),
    commandFailed: because("Der Befehl ist fehlgeschlagen."),
    empty: "Zuerst eine Nachricht schreiben.",
    cannotSend: "Hier können keine Nachrichten gesendet werden.",
    queue: "Nachricht einreihen",
    queueName: "Wartende Nachrichten",
    queued: plural({
      one: "# Nachricht wird nach diesem Lauf gesendet",
      other: "# Nachrichten werden nacheinander gesendet, eine pro Lauf",
    }),
    held: plural({
      one: "# Nachricht wird erst auf Klick gesendet",
      other: "# Nachrichten werden erst auf Klick gesendet",
    }),
    sendNow: "Jetzt senden",
    sendNext: "Danach senden",
    editQueued: "Wartende Nachricht bearbeiten",
    removeQueued: "Wartende Nachricht entfernen",
    queuedMessage: "Wartende Nachricht",
    save: "Speichern",
    cancel: "Abbrechen",
    lostFile: (name) => `${name} wurde nicht gespeichert. Bitte erneut anhängen.`,
    attach: ({ maxFiles, maxBytes, accept }) =>
      `Bis zu ${files(maxFiles)} mit je ${size(maxBytes)} anhängen${accept ? ` (${accept})` : ""}`,
    remove: (name) => `${name} entfernen`,
    tooMany: (name, maxFiles) => `${name} wurde nicht angehängt: höchstens ${files(maxFiles)}.`,
    tooLarge: (name, maxBytes) => `${name} wurde nicht angehängt: größer als ${size(maxBytes)}.`,
    wrongType: (name, accept) => `${name} wurde nicht angehängt: nur ${accept} ist erlaubt.`,
    noAttachments: "Hier lassen sich keine Dateien anhängen.",
    completion: {
      slash: "Befehle",
      mention: "Erwähnungen",
    },
    suggestions: plural({ one: "# Vorschlag", other: "# Vorschläge" }),
    suggested: "Vorgeschlagene Nachrichten",
    suggestionsFailed: "Vorschläge konnten nicht geladen werden.",
    status: {
      idle: "Bereit",
      thinking: "Denkt nach",
      "running-tool": "Tool läuft",
      waiting: "Wartet",
      error: "Fehler",
    },
    waitingForApproval: "Wartet auf Freigabe",
    thinkingLevel: (level) => `Denktiefe: ${level}`,
    mode: {
      normal: "Normal",
      insert: "Einfügen",
      visual: "Visuell",
      command: "Befehl",
      "operator-pending": "Operator",
      search: "Suche",
      replace: "Ersetzen",
    },
    position: (line, column, lineCount) =>
      `Z. ${number(line)}/${number(lineCount)}, Sp. ${number(column)}`,
  },

  toolViews: {
    raw: "Rohdaten",
    rawArguments: "Argumente als Rohdaten",
    added: plural("+#"),
    removed: plural("−#"),
    lineCounts: (added, removed) =>
      [added && linesAdded(added), removed && linesRemoved(removed)].filter(Boolean).join(", "),
    unchanged: plural({ one: "# unveränderte Zeile", other: "# unveränderte Zeilen" }),
    moreLines: plural({
      one: "# weitere Zeile ausgeblendet",
      other: "# weitere Zeilen ausgeblendet",
    }),
    moreResults: plural({
      one: "# weiteres Ergebnis ausgeblendet",
      other: "# weitere Ergebnisse ausgeblendet",
    }),
    moreRows: plural({
      one: "# weitere Zeile ausgeblendet",
      other: "# weitere Zeilen ausgeblendet",
    }),
    moreColumns: plural({
      one: "# weitere Spalte ausgeblendet",
      other: "# weitere Spalten ausgeblendet",
    }),
    earlier: plural({
      one: "# früheres Zeichen ausgeblendet",
      other: "# frühere Zeichen ausgeblendet",
    }),
    fromLine: plural("Ab Zeile #"),
    created: "neue Datei",
    deleted: "gelöscht",
    movedTo: "verschoben nach",
    noDiff: "kein Diff gemeldet",
    everyMatch: "Jeder Treffer wird ersetzt",
    notCompared: "Zu verschieden für einen Vergleich: Auf die alten Zeilen folgen die neuen",
    copyOutput: "Ausgabe kopieren",
    prompt: "Auftrag",
    result: "Ergebnis",
    image: "Bild aus dem Tool",
  },

  find: {
    name: "In der Unterhaltung suchen",
    position: (current, total) => `${number(current)} von ${number(total)}`,
    noMatches: "Keine Treffer",
    previous: "Vorheriger Treffer",
    next: "Nächster Treffer",
    expandAll: "Alle aufklappen",
    collapseAll: "Alle zuklappen",
    unavailable: "Die Suche konnte nicht geladen werden",
    failures: "Fehler",
    previousFailure: "Vorheriger Fehler",
    nextFailure: "Nächster Fehler",
    noFailures: "Keine Fehler",
    close: "Suche schließen",
  },

  footer: {
    copyAnswer: "Antwort kopieren",
    summary: "Zusammenfassung des Ablaufs",
    unavailable: "Die Zusammenfassung konnte nicht geladen werden",
    calls,
    cached: (tokens, percent) => `${tokens}, ${format.percent(percent)} aus dem Cache`,
    tokens: (count) => `${compact(count)} Token`,
    cost: format.cost,
  },

  summary: {
    narrative,
    figures: {
      status: "Status",
      model: "Modell",
      started: "Beginn",
      ended: "Ende",
      duration: "Dauer",
      iterations: "Iterationen",
      total: "Tool-Aufrufe",
      executed: "Ausgeführt",
      succeeded: "Erfolgreich",
      failed: "Fehlgeschlagen",
      successRate: "Erfolgsquote",
      attempted: "Freigegeben",
      approved: "Von Ihnen",
      autoApproved: "Auto-Freigabe",
      denied: "Abgelehnt",
      blocked: "Blockiert",
      inputTokens: "Eingabe-Token",
      outputTokens: "Ausgabe-Token",
      totalTokens: "Token gesamt",
      cacheReadTokens: "Aus dem Cache",
      cacheWriteTokens: "In den Cache",
      cost: "Kosten",
    },
    number,
    percent: format.percent,
    time: format.time,
    progress: (iterations, maximum) => `${number(iterations)} von ${number(maximum)}`,
    waterfall: "Zeitverteilung",
    spans: {
      thinking: "Nachdenken",
      tool: "Tools",
      approval: "Warten auf Sie",
    },
    decisions: "Entscheidungen",
    source: {
      host: "Begründung der Anwendung",
      arguments: "Aus den Argumenten des Aufrufs",
      text: "Direkt zuvor gesagt",
    },
    noRationale: "Keine Begründung angegeben",
    alternatives: "Ebenfalls erwogen",
    approval: {
      pending: "Freigabe angefragt",
      allowed: "Erlaubt",
      denied: "Freigabe abgelehnt",
      cancelled: "Anfrage abgebrochen",
      expired: "Anfrage abgelaufen",
    },
    inSubagent: "in einem Subagenten",
    showMore: plural("# weitere anzeigen"),
    copyMarkdown: "Runde als Markdown kopieren",
    problems: {
      noTurns: () => "Es gibt noch keine Runden.",
      notANumber: (argument) =>
        `„${argument}“ ist keine Rundennummer. Geben Sie eine ganze Zahl oder „all“ an.`,
      belowOne: (argument) => `Runden werden ab 1 gezählt, eine Runde ${argument} gibt es nicht.`,
      outOfRange: (argument, count) =>
        `Runde ${argument} gibt es nicht: Die letzte ist Runde ${number(count)}.`,
    },
  },

  export: {
    user: "Nutzer",
    assistant: "Assistent",
    reasoning: "Gedankengang",
    tool: "Tool",
    permission: "Freigabe",
    question: "Frage",
    plan: "Plan",
    source: "Quelle",
    file: "Datei",
    data: "Daten",
    pending: "ausstehend",
    allowed: "erlaubt",
    denied: "abgelehnt",
    cancelled: "abgebrochen",
    expired: "abgelaufen",
    unnamed: "unbenannt",
    omitted: plural({
      one: "# weiteres Zeichen ausgelassen.",
      other: "# weitere Zeichen ausgelassen.",
    }),
  },

  answerProblems: {
    notWaiting: () => "Der Agent wartet nicht mehr auf diese Antwort.",
    busy: () => "Eine andere Antwort wird gerade gesendet. Versuchen Sie es gleich noch einmal.",
    notTaken: () => "Der Agent hat die Antwort nicht angenommen.",
    unreachable: (cause) => `Der Agent ist nicht erreichbar${cause ? `: ${cause}` : "."}`,
    required: (question) => `„${question}“ muss beantwortet werden.`,
    choice: (question) => must(question, "eine der Optionen sein"),
    number: (question) => must(question, "eine Zahl sein"),
    integer: (question) => must(question, "eine ganze Zahl sein"),
    object: (question) => must(question, "ein JSON-Objekt sein"),
    array: (question) => must(question, "eine JSON-Liste sein"),
    minimum: (question, limit) => must(question, `mindestens ${format.exact(limit)} sein`),
    maximum: (question, limit) => must(question, `höchstens ${format.exact(limit)} sein`),
    minLength: (question, limit) => must(question, `mindestens ${number(limit)} Zeichen haben`),
    maxLength: (question, limit) => must(question, `höchstens ${number(limit)} Zeichen haben`),
    minItems: (question, limit) => must(question, `mindestens ${options(limit)} enthalten`),
    maxItems: (question, limit) => must(question, `höchstens ${options(limit)} enthalten`),
  },
};
