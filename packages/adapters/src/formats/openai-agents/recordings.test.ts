import { describeRecordings } from "../../testing/recordings.ts";

describeRecordings("openai-agents");
