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
  filter: "Filtrar sesiones",
  noMatch: "Ninguna sesión coincide.",
  turns: { one: "# turno", other: "# turnos" },
  replay: "Reproducir",
  pause: "Pausar",
  position: "Posición de la reproducción",
  step: (step, steps) => `Paso ${step} de ${steps}`,
};
