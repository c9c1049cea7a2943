import { describeRecordings } from "../../testing/recordings.ts";

describeRecordings("claude-code");
