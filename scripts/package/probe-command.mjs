// Runs a built command with each list of arguments, in this one process, and prints what each gave.
import { pathToFileURL } from "node:url";

const [module, lists] = process.argv.slice(2);
const { run } = await import(pathToFileURL(module).href);
const write = process.stdout.write.bind(process.stdout);
const results = [];

for (const args of JSON.parse(lists)) {
  const result = { stdout: "" };
  process.stdout.write = (text) => (result.stdout += text);
  await run(args).catch(({ message }) => (result.error = message));
  results.push(result);
}
write(JSON.stringify(results));
