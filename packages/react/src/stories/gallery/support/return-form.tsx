import type { FormEvent } from "react";
import type { InlineProps } from "../../../index.ts";

export function ReturnForm({ respond, state }: InlineProps) {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    void respond(new FormData(event.currentTarget).get("remedy"));
  }

  if (state === "answered") return <p className="fern-card">Your return has been started.</p>;

  return (
    <form className="fern-card" onSubmit={submit}>
      <fieldset disabled={state !== "open"}>
        <legend>What would you like?</legend>
        <label>
          <input type="radio" name="remedy" value="replacement" required /> A replacement
        </label>
        <label>
          <input type="radio" name="remedy" value="refund" /> A refund
        </label>
        <button>Start the return</button>
      </fieldset>
    </form>
  );
}
