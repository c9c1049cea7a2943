import { describeRecordings } from "../../testing/recordings.ts";

describeRecordings("pydantic-ai");
