import "stepfold/styles.css";
import "./viewer.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ExportedViewer, ServedViewer, type Exported } from "./viewer.tsx";

const root = document.getElementById("root");
const embedded = document.getElementById("session")?.textContent;

// The command wrote this, and the store checks every turn that it is given.
const exported: Exported | undefined = embedded ? JSON.parse(embedded) : undefined;

if (root) {
  createRoot(root).render(
    <StrictMode>{exported ? <ExportedViewer {...exported} /> : <ServedViewer />}</StrictMode>,
  );
}
