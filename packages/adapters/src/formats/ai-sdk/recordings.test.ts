import { describeRecordings } from "../../testing/recordings.ts";

describeRecordings("ai-sdk");
