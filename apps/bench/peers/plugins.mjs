// Imported from here, because Tailwind is installed with the peers.
import tailwind from "@tailwindcss/vite";

export const plugins = [tailwind()];
