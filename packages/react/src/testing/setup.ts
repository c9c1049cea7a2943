import { cleanup } from "@testing-library/react";
import { afterEach } from "vitest";
import "../styles.css";
import "./arrival.ts";

afterEach(cleanup);
