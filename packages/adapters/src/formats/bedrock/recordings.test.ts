import { describeRecordings } from "../../testing/recordings.ts";

describeRecordings("bedrock");
