import type { Labels } from "../headless/labels/all-labels.ts";
import { formatsOf, namedWords, narrator, words } from "../headless/labels/locale-formats.ts";

const format = formatsOf("es");
const { number, compact, plural, size } = format;

const files = plural({ one: "# archivo", other: "# archivos" });
const times = plural({ one: "# vez", other: "# veces" });
const calls = plural({ one: "# llamada", other: "# llamadas" });
const linesAdded = plural({ one: "# línea añadida", other: "# líneas añadidas" });
const linesRemoved = plural({ one: "# línea eliminada", other: "# líneas eliminadas" });
const tally = (verb: string, things: (count: number) => string) => (count: number) =>
  `${verb} ${things(count)}`;
const wantsTo = (action: string) => (tool: string) => `${tool} quiere ${action}`;
const because = (sentence: string) => (reason: string) => `${sentence} ${reason}`.trim();
const characters = plural({ one: "# carácter", other: "# caracteres" });
const options = plural({ one: "# opción", other: "# opciones" });
const must = (question: string, need: string) => `La respuesta a «${question}» debe ${need}.`;

const endReason: Labels["endReason"] = {
  "in-progress": "En curso",
  completed: "Completado",
  cancelled: "Cancelado",
  "max-iterations": "Límite de iteraciones alcanzado",
  error: "Error",
  "tool-denied": "Herramienta denegada",
  "rate-limited": "Límite de solicitudes alcanzado",
  timeout: "Tiempo agotado",
  "max-tokens": "Límite de tokens alcanzado",
  refused: "Respuesta rechazada",
  interrupted: "Interrumpido",
  unknown: "Final no registrado",
};

const narrative = narrator({
  noCalls: "El agente no usó herramientas.",
  did: (deeds) => `${deeds.join(". ")}.`,
  ending: (reason) => `Estado: ${endReason[reason].toLowerCase()}.`,
});

/** The labels in Spanish. They are model-translated, and no native speaker has reviewed them. */
export const es: Labels = {
  duration: format.duration,
  separator: " · ",

  conversation: {
    name: "Conversación",
    jumpToLatest: "Ir a lo más reciente",
    storageFull:
      "El almacenamiento está lleno. Los últimos cambios no se han guardado y se perderán al salir de la página.",
    notSaved: "No se pudieron guardar los últimos cambios y se perderán al salir de la página.",
    waitingForModel: "Esperando al modelo",
    stopped: "Detenido",
    finished: "El agente ha terminado",
  },

  topic: {
    thinking: "Pensando",
    thought: "Pensó",
    working: "Trabajando",
    steps: "Pasos de ejecución",
    reasoningDetails: "Detalles del razonamiento",
    reasoningUnavailable: "El razonamiento no está disponible",
    reasoningHidden: "El razonamiento está oculto",
  },

  gist: {
    comma: ", ",
    more: plural("y # más"),
    continued: (verb) => verb.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase()),
  },

  work: {
    workedFor: (duration) => `Trabajó durante ${duration}`,
    worked: "Trabajó",
    steps: plural({ one: "# paso", other: "# pasos" }),
    calls: plural({ one: "# llamada", other: "# llamadas" }),
    step: plural("Paso #"),
    strip: "Ir a un paso",
    lastRequest: "Última petición",
  },

  changes: {
    title: plural({ one: "# archivo modificado", other: "# archivos modificados" }),
    uncounted: "Archivos modificados",
    created: "nuevo",
    written: "escrito",
    deleted: "eliminado",
    movedFrom: (path) => `movido desde ${path}`,
    showMore: plural("Mostrar # más"),
  },

  toolWords: {
    read: words("leer", "Leyendo", "Leyó", tally("Leyó", files)),
    edit: words("editar", "Editando", "Editó", tally("Editó", files)),
    write: words("escribir", "Escribiendo", "Escribió", tally("Escribió", files)),
    delete: words("eliminar", "Eliminando", "Eliminó", tally("Eliminó", files)),
    move: words("mover", "Moviendo", "Movió", tally("Movió", files)),
    list: words(
      "listar",
      "Listando",
      "Listó",
      plural({ one: "Listó # carpeta", other: "Listó # carpetas" }),
    ),
    search: words("buscar", "Buscando", "Buscó", tally("Buscó", times)),
    "search-web": words(
      "buscar en la web",
      "Buscando en la web",
      "Buscó en la web",
      tally("Buscó en la web", times),
    ),
    execute: words(
      "ejecutar",
      "Ejecutando",
      "Ejecutó",
      plural({ one: "Ejecutó # comando", other: "Ejecutó # comandos" }),
    ),
    check: words("consultar", "Consultando", "Consultó", tally("Consultó la salida", times)),
    stop: words(
      "detener",
      "Deteniendo",
      "Detuvo",
      plural({ one: "Detuvo # tarea", other: "Detuvo # tareas" }),
    ),
    fetch: words(
      "obtener",
      "Obteniendo",
      "Obtuvo",
      plural({ one: "Obtuvo # página", other: "Obtuvo # páginas" }),
    ),
    think: words("considerar", "Considerando", "Consideró", tally("Reflexionó", times)),
    plan: words(
      "actualizar el plan",
      "Actualizando el plan",
      "Actualizó el plan",
      () => "Actualizó el plan",
    ),
    ask: words("preguntar", "Preguntando", "Preguntó", tally("Preguntó", times)),
    agent: words(
      "delegar",
      "Delegando",
      "Delegó",
      plural({ one: "Delegó # tarea", other: "Delegó # tareas" }),
    ),
    other: {
      ...words("llamar a", "Llamando a", "Llamó a", tally("Hizo", calls)),
      named: namedWords(
        {
          create: ["crear", "Creando", "Creó"],
          update: ["actualizar", "Actualizando", "Actualizó"],
          add: ["añadir", "Añadiendo", "Añadió"],
          send: ["enviar", "Enviando", "Envió"],
          cancel: ["cancelar", "Cancelando", "Canceló"],
          save: ["guardar", "Guardando", "Guardó"],
        },
        (name) => `«${name}»`,
        times,
      ),
    },
  },

  toolSentence: {
    pending: ({ base }) => `A punto de ${base}`,
    running: ({ active }) => active,
    "awaiting-approval": ({ base }) => `Esperando para ${base}`,
    succeeded: ({ past }) => past,
    failed: ({ base }) => `No se pudo ${base}`,
    denied: ({ base }) => `Sin permiso para ${base}`,
    unrun: ({ base }) => `No se llegó a ${base}`,
    cancelled: ({ base }) => `Cancelado al ${base}`,
    interrupted: ({ base }) => `Interrumpido al ${base}`,
  },

  toolStatus: {
    returned: "devolvió un resultado",
    pending: "pendiente",
    running: "en curso",
    "awaiting-approval": "esperando aprobación",
    succeeded: "completada",
    failed: "fallida",
    denied: "denegada",
    cancelled: "cancelada",
    interrupted: "interrumpida",
  },

  toolCount: {
    pending: plural({ one: "# pendiente", other: "# pendientes" }),
    running: plural("# en curso"),
    "awaiting-approval": plural("# por aprobar"),
    failed: plural({ one: "# fallida", other: "# fallidas" }),
    denied: plural({ one: "# denegada", other: "# denegadas" }),
    cancelled: plural({ one: "# cancelada", other: "# canceladas" }),
    interrupted: plural({ one: "# interrumpida", other: "# interrumpidas" }),
  },

  tool: {
    unnamed: "Herramienta desconocida",
    lines: plural({ one: "# línea", other: "# líneas" }),
    results: plural({ one: "# resultado", other: "# resultados" }),
    rows: plural({ one: "# fila", other: "# filas" }),
    started: () => "iniciado en segundo plano",
    arguments: "Argumentos",
    output: "Salida",
    error: "Error",
    empty: "(vacío)",
    exitCode: (code) => `código de salida ${code}`,
    blockedByPolicy: "bloqueada por una política",
    truncated: "recortado al guardar",
  },

  details: {
    showAll: "Mostrar todo",
    showLess: "Mostrar menos",
    showMore: "Mostrar más",
    omitted: plural({ one: "# carácter más sin mostrar", other: "# caracteres más sin mostrar" }),
  },

  approval: {
    agent: "El agente",
    title: "Se solicita permiso",
    questionTitle: "El agente tiene una pregunta",
    allow: {
      once: () => "Permitir una vez",
      turn: (tool) => `Permitir ${tool} en este turno`,
      session: (tool) => `Permitir ${tool} en esta sesión`,
      always: (tool) => `Permitir siempre ${tool}`,
    },
    grant: {
      folder: (path) => `el acceso a ${path}`,
      session: (what) => `Permitir ${what} en esta sesión`,
      always: (what) => `Permitir siempre ${what}`,
      mode: (mode) => `Permitir y cambiar al modo ${mode}`,
    },
    deny: "Denegar",
    cancel: "Cancelar",
    sending: "Enviando…",
    sendFailed: (message) => `No se envió tu respuesta${message ? `: ${message}` : "."}`,
    retry: "Reintentar",
    readOnly: "Esperando una respuesta",
    waitsForOthers: "esperando las demás respuestas",
    waitsForForm: "esperando el formulario",
    revealSecrets: "Mostrar secretos",
    hideSecrets: "Ocultar secretos",
    secret: "[oculto]",
    addReason: "Añadir un motivo",
    reason: "Motivo, si lo deniegas",
    edit: "Editar argumentos",
    editedArguments: "Argumentos con los que se ejecutará",
    invalidJson: (message) => `No es un JSON válido: ${message}`,
    submit: "Responder",
    skip: "Omitir",
    yes: "Sí",
    no: "No",
    ownAnswer: "Tu propia respuesta",
    unanswered: (question) => `Responde primero: ${question}`,
    review: "Revisar",
  },

  approvalSentence: {
    read: wantsTo("leer un archivo"),
    edit: wantsTo("modificar un archivo"),
    delete: wantsTo("eliminar un archivo"),
    move: wantsTo("mover un archivo"),
    search: wantsTo("hacer una búsqueda"),
    execute: wantsTo("ejecutar un comando"),
    fetch: wantsTo("obtener una página"),
    think: wantsTo("continuar"),
    agent: wantsTo("iniciar un agente"),
    other: (tool, deed = `llamar a ${tool}`) => `El agente quiere ${deed}`,
  },

  receipt: {
    once: "Permitido una vez",
    turn: "Permitido en este turno",
    session: "Permitido en esta sesión",
    always: "Permitido siempre",
    allowed: "Permitido",
    denied: "Denegado",
    cancelled: "Cancelado",
    expired: "Solicitud caducada",
    answered: "Respondido",
    skipped: "Omitido",
  },

  mayHaveRun: {
    title: "Puede que se haya ejecutado",
    advice:
      "Se permitió y la ejecución terminó antes de que llegara un resultado. Compruébalo antes de volver a pedirlo.",
  },

  approvalMethod: {
    auto: "Aprobado automáticamente",
    user: "Aprobado por el usuario",
    session: "Recordado en la sesión",
    always: "Permitido siempre",
    trusted: "Herramienta de confianza",
  },

  risk: {
    safe: "Seguro",
    low: "Riesgo bajo",
    medium: "Riesgo medio",
    high: "Riesgo alto",
    critical: "Riesgo crítico",
  },

  endReason,

  notice: {
    info: "Información",
    success: "Correcto",
    warning: "Advertencia",
    error: "Error",
    cancelled: "Cancelado",
    compaction: "Se resumió el contexto anterior",
    compacting: "Resumiendo el contexto anterior",
    "compaction-failed": "No se pudo resumir el contexto anterior",
    retry: "Reintentando una solicitud fallida",
    "limit-near": "El límite de uso está cerca",
    "limit-reached": "Se alcanzó el límite de uso",
    rollback: "Se deshicieron turnos anteriores",
    "not-saved": "Falta parte de esta conversación: no se pudo guardar o volver a leer",
    "agent-message": "Mensaje entre agentes",
    subagent: "Subagente",
    unreadable: "La respuesta estaba vacía o no tenía el formato esperado",
    resets: (epochMs) => `Se restablece el ${format.moment(epochMs)}`,
    details: "Detalles",
  },

  plan: {
    title: "Plan",
    pending: "Pendiente",
    "in-progress": "En curso",
    completed: "Hecho",
    cancelled: "Descartado",
    progress: (done, total) => `${number(done)} de ${number(total)}`,
  },

  content: {
    sources: plural({ one: "# fuente", other: "# fuentes" }),
    file: "Archivo",
    unknown: "Elemento desconocido",
  },

  markdown: {
    copy: "Copiar",
    copyCode: "Copiar código",
    copied: "Copiado",
    copyFailed: "No se pudo copiar",
    code: "Código",
    table: "Tabla",
    image: "Imagen",
    task: "Tarea",
    footnotes: "Notas al pie",
    footnoteBack: "Volver al texto",
  },

  chat: {
    retry: "Reintentar desde este mensaje",
    edit: "Editar mensaje",
    editedMessage: "Mensaje editado",
    saveEdit: "Guardar y enviar",
    cancelEdit: "Cancelar",
    actionFailed: because("No ha funcionado."),
    busy: "El agente sigue trabajando. Espera o detenlo primero.",
    emptyEdit: "Un mensaje no puede estar vacío.",
    rerunQuestion: "¿Ejecutar de nuevo este mensaje?",
    mayRepeat: (tool) =>
      `Puede que ${tool} ya se haya ejecutado. Si continúas, podría ejecutarse dos veces.`,
    removes: "Se quitará de la conversación para siempre:",
    losesAnswer: "La respuesta a este mensaje",
    losesTurns: plural({
      one: "# mensaje posterior y su respuesta",
      other: "# mensajes posteriores y sus respuestas",
    }),
    losesCalls: plural({
      one: "El registro de # llamada a una herramienta. Lo que hizo no se deshace",
      other: "El registro de # llamadas a herramientas. Lo que hicieron no se deshace",
    }),
    losesReceipts: plural({
      one: "El comprobante de # aprobación",
      other: "Los comprobantes de # aprobaciones",
    }),
    confirmRetry: "Reintentar de todos modos",
    confirmEdit: "Enviar de todos modos",
    find: "Buscar en la conversación",
    help: "Ayuda",
    closeHelp: "Cerrar la ayuda",
    helpCommand: "Mostrar los atajos",
    reasoningCommand: "Mostrar por qué se usó cada herramienta: un número de turno o «all»",
  },

  older: {
    load: "Cargar mensajes anteriores",
    loading: "Cargando mensajes anteriores",
    loadFailed: because("No se pudieron cargar los mensajes anteriores."),
    retry: "Volver a intentarlo",
  },

  feedback: {
    up: "Buena respuesta",
    down: "Mala respuesta",
    sendFailed: because("No se pudo enviar tu valoración."),
  },

  threads: {
    name: "Chats",
    new: "Nuevo chat",
    untitled: "Sin título",
    none: "Aún no hay chats",
    running: "En curso",
    waiting: "Te espera",
    rename: (title) => `Cambiar el nombre de ${title}`,
    title: "Nombre del chat",
    delete: (title) => `Eliminar ${title}`,
    deleteQuestion: (title) => `¿Eliminar «${title}»?`,
    confirmDelete: "Eliminar",
    cancel: "Cancelar",
    actionFailed: because("No funcionó."),
  },

  versions: {
    name: (version, count) => `Versión ${number(version)} de ${number(count)}`,
    position: (version, count) => `${number(version)} / ${number(count)}`,
    previous: "Versión anterior",
    next: "Versión siguiente",
    busy: "Podrás cambiar de versión cuando termine la ejecución.",
    switchFailed: because("No se pudo mostrar esa versión."),
  },

  composer: {
    input: "Mensaje",
    placeholder: ({ commands, mentions }) =>
      `Mensaje${commands ? ", / comandos" : ""}${mentions ? ", @ menciones" : ""}`,
    send: "Enviar",
    stop: "Detener",
    sendFailed: because("No se envió."),
    commandFailed: because("El comando falló."),
    empty: "Escribe primero un mensaje.",
    cannotSend: "Aquí no se pueden enviar mensajes.",
    queue: "Poner el mensaje en cola",
    queueName: "Mensajes en cola",
    queued: plural({
      one: "# mensaje se enviará al terminar la ejecución",
      other: "# mensajes se enviarán en orden, al terminar cada ejecución",
    }),
    held: plural({
      one: "# mensaje espera a que lo envíes",
      other: "# mensajes esperan a que los envíes",
    }),
    sendNow: "Enviar ahora",
    sendNext: "Enviar después",
    editQueued: "Editar el mensaje en cola",
    removeQueued: "Quitar el mensaje en cola",
    queuedMessage: "Mensaje en cola",
    save: "Guardar",
    cancel: "Cancelar",
    lostFile: (name) => `${name} no se guardó. Vuelve a adjuntarlo.`,
    attach: ({ maxFiles, maxBytes, accept }) =>
      `Adjuntar hasta ${files(maxFiles)} de ${size(maxBytes)} como máximo${accept ? ` (${accept})` : ""}`,
    remove: (name) => `Quitar ${name}`,
    tooMany: (name, maxFiles) => `No se adjuntó ${name}: el límite es de ${files(maxFiles)}.`,
    tooLarge: (name, maxBytes) => `No se adjuntó ${name}: supera ${size(maxBytes)}.`,
    wrongType: (name, accept) => `No se adjuntó ${name}: solo se admite ${accept}.`,
    noAttachments: "Aquí no se pueden adjuntar archivos.",
    completion: {
      slash: "Comandos",
      mention: "Menciones",
    },
    suggestions: plural({ one: "# sugerencia", other: "# sugerencias" }),
    suggested: "Mensajes sugeridos",
    suggestionsFailed: "No se pudieron cargar las sugerencias.",
    status: {
      idle: "Listo",
      thinking: "Pensando",
      "running-tool": "Usando una herramienta",
      waiting: "Esperando",
      error: "Error",
    },
    waitingForApproval: "Esperando aprobación",
    thinkingLevel: (level) => `Razonamiento: ${level}`,
    mode: {
      normal: "Normal",
      insert: "Insertar",
      visual: "Visual",
      command: "Comando",
      "operator-pending": "Operador",
      search: "Buscar",
      replace: "Reemplazar",
    },
    position: (line, column, lineCount) =>
      `Lín. ${number(line)}/${number(lineCount)}, col. ${number(column)}`,
  },

  toolViews: {
    raw: "Datos sin procesar",
    rawArguments: "Argumentos sin procesar",
    added: plural("+#"),
    removed: plural("−#"),
    lineCounts: (added, removed) =>
      [added && linesAdded(added), removed && linesRemoved(removed)].filter(Boolean).join(", "),
    unchanged: plural({ one: "# línea sin cambios", other: "# líneas sin cambios" }),
    moreLines: plural({ one: "# línea más sin mostrar", other: "# líneas más sin mostrar" }),
    moreResults: plural({
      one: "# resultado más sin mostrar",
      other: "# resultados más sin mostrar",
    }),
    moreRows: plural({ one: "# fila más sin mostrar", other: "# filas más sin mostrar" }),
    moreColumns: plural({ one: "# columna más sin mostrar", other: "# columnas más sin mostrar" }),
    earlier: plural({
      one: "# carácter anterior sin mostrar",
      other: "# caracteres anteriores sin mostrar",
    }),
    fromLine: plural("Desde la línea #"),
    created: "archivo nuevo",
    deleted: "eliminado",
    movedTo: "movido a",
    noDiff: "no se informó de las diferencias",
    everyMatch: "Se reemplazan todas las coincidencias",
    notCompared: "Demasiado distintos para compararlos: las líneas nuevas siguen a las antiguas",
    copyOutput: "Copiar la salida",
    prompt: "Instrucciones",
    result: "Resultado",
    image: "Imagen de la herramienta",
  },

  find: {
    name: "Buscar en la conversación",
    position: (current, total) => `${number(current)} de ${number(total)}`,
    noMatches: "Sin resultados",
    previous: "Resultado anterior",
    next: "Resultado siguiente",
    expandAll: "Expandir todo",
    collapseAll: "Contraer todo",
    unavailable: "No se pudo cargar la búsqueda",
    failures: "Fallos",
    previousFailure: "Fallo anterior",
    nextFailure: "Siguiente fallo",
    noFailures: "Sin fallos",
    close: "Cerrar la búsqueda",
  },

  footer: {
    copyAnswer: "Copiar la respuesta",
    summary: "Resumen de la ejecución",
    unavailable: "No se pudo cargar el resumen",
    calls,
    cached: (tokens, percent) => `${tokens}, ${format.percent(percent)} de la caché`,
    tokens: (count) => `${compact(count)} ${plural({ one: "token", other: "tokens" })(count)}`,
    cost: format.cost,
  },

  summary: {
    narrative,
    figures: {
      status: "Estado",
      model: "Modelo",
      started: "Inicio",
      ended: "Fin",
      duration: "Duración",
      iterations: "Iteraciones",
      total: "Llamadas",
      executed: "Ejecutadas",
      succeeded: "Completadas",
      failed: "Fallidas",
      successRate: "Tasa de éxito",
      attempted: "Aprobadas",
      approved: "Aprobación manual",
      autoApproved: "Aprobación automática",
      denied: "Denegadas",
      blocked: "Bloqueadas",
      inputTokens: "Tokens de entrada",
      outputTokens: "Tokens de salida",
      totalTokens: "Tokens en total",
      cacheReadTokens: "Lecturas de caché",
      cacheWriteTokens: "Escrituras en caché",
      cost: "Coste",
    },
    number,
    percent: format.percent,
    time: format.time,
    progress: (iterations, maximum) => `${number(iterations)} de ${number(maximum)}`,
    waterfall: "En qué se fue el tiempo",
    spans: {
      thinking: "Razonamiento",
      tool: "Herramientas",
      approval: "Esperándote",
    },
    decisions: "Decisiones",
    source: {
      host: "Motivo de la aplicación",
      arguments: "De los argumentos de la llamada",
      text: "Dicho justo antes",
    },
    noRationale: "No se dio ningún motivo",
    alternatives: "También se consideró",
    approval: {
      pending: "Permiso solicitado",
      allowed: "Permitido",
      denied: "Permiso denegado",
      cancelled: "Solicitud cancelada",
      expired: "Solicitud caducada",
    },
    inSubagent: "en un subagente",
    showMore: plural("Mostrar # más"),
    copyMarkdown: "Copiar el turno como Markdown",
    problems: {
      noTurns: () => "Aún no hay turnos.",
      notANumber: (argument) =>
        `«${argument}» no es un número de turno. Indica un número entero o «all».`,
      belowOne: (argument) => `Los turnos se cuentan desde 1, así que no hay turno ${argument}.`,
      outOfRange: (argument, count) =>
        `No hay turno ${argument}: el último es el ${number(count)}.`,
    },
  },

  export: {
    user: "Usuario",
    assistant: "Asistente",
    reasoning: "Razonamiento",
    tool: "Herramienta",
    permission: "Permiso",
    question: "Consulta",
    plan: "Plan",
    source: "Fuente",
    file: "Archivo",
    data: "Datos",
    pending: "pendiente",
    allowed: "se permitió",
    denied: "se denegó",
    cancelled: "se canceló",
    expired: "caducó",
    unnamed: "sin nombre",
    omitted: plural({ one: "Se omite # carácter más.", other: "Se omiten # caracteres más." }),
  },

  answerProblems: {
    notWaiting: () => "El agente ya no espera esta respuesta.",
    busy: () => "Se está enviando otra respuesta. Inténtalo de nuevo en un momento.",
    notTaken: () => "El agente no aceptó la respuesta.",
    unreachable: (cause) => `No se pudo contactar con el agente${cause ? `: ${cause}` : "."}`,
    required: (question) => `«${question}» necesita una respuesta.`,
    choice: (question) => must(question, "ser una de sus opciones"),
    number: (question) => must(question, "ser un número"),
    integer: (question) => must(question, "ser un número entero"),
    object: (question) => must(question, "ser un objeto JSON"),
    array: (question) => must(question, "ser una lista JSON"),
    minimum: (question, limit) => must(question, `ser como mínimo ${format.exact(limit)}`),
    maximum: (question, limit) => must(question, `ser como máximo ${format.exact(limit)}`),
    minLength: (question, limit) => must(question, `tener como mínimo ${characters(limit)}`),
    maxLength: (question, limit) => must(question, `tener como máximo ${characters(limit)}`),
    minItems: (question, limit) => must(question, `incluir como mínimo ${options(limit)}`),
    maxItems: (question, limit) => must(question, `incluir como máximo ${options(limit)}`),
  },
};
