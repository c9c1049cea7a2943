import type { Words } from "./language.ts";

export { es as labels } from "stepfold/locales/es";

/** Model-translated. */
export const words: Words = {
  loading: "Cargando",
  waiting: "Esperando a que empiece la ejecución",
  following: "En directo",
  stoppedReading: "Lectura detenida",
  lost: "No se puede contactar con el servidor",
  masked: { one: "# posible secreto oculto", other: "# posibles secretos ocultos" },
  skipped: {
    one: "# registro no se pudo leer y no se muestra",
    other: "# registros no se pudieron leer y no se muestran",
  },
  withoutReasoning: (masked) => `${masked}, razonamiento omitido`,
  find: "Buscar",
  sessions: "Sesiones",
  count: { one: "# sesión", other: "# sesiones" },
  reading: (read, total) => `Leyendo ${read} de ${total}`,
  search: "Buscar en las sesiones",
  searching: "Buscando",
  failed: { one: "# fallo", other: "# fallos" },
  asks: "Esperando respuesta",
  compare: "Comparar",
  tick: (title) => `Seleccionar para comparar: ${title}`,
  tickAnother: "Selecciona otra para comparar",
  untick: "Borrar la selección",
  unknown: (id) => `No existe la sesión «${id}».`,
  deleted: "El archivo de esta sesión se ha eliminado.",
  replaced: "El archivo se ha reemplazado. Esto es lo que contiene ahora.",
  quiet: (time) =>
    `No se ha escrito nada desde ${time}. Puede que la ejecución se haya detenido o que siga esperando.`,
  repaired: "Algunas partes del archivo se repararon al leerlo",
  line: (line) => `Línea ${line}`,
  noMatch: "Ninguna sesión coincide.",
  turns: { one: "# turno", other: "# turnos" },
  replay: "Reproducir",
  pause: "Pausar",
  position: "Posición de la reproducción",
  step: (step, steps) => `Paso ${step} de ${steps}`,
};
