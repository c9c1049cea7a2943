import "stepfold/styles.css";
import "./viewer.css";
import "./list/list.css";
import "./compare/comparison.css";
import "./compare/step-list.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { LanguageContext, loadLanguage } from "./languages/language.ts";
import { ExportedViewer, ServedViewer, type Exported } from "./viewer.tsx";

const root = document.getElementById("root");
const embedded = document.getElementById("session")?.textContent;

// The command wrote this, and the store checks every turn that it is given.
const exported: Exported | undefined = embedded ? JSON.parse(embedded) : undefined;

const language = await loadLanguage(navigator.languages);
document.documentElement.lang = language.tag;
document.documentElement.dir = language.dir;

if (root) {
  createRoot(root).render(
    <StrictMode>
      <LanguageContext.Provider value={language}>
        {exported ? <ExportedViewer {...exported} /> : <ServedViewer />}
      </LanguageContext.Provider>
    </StrictMode>,
  );
}
