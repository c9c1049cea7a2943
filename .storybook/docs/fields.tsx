import { useState } from "react";
import reference, { type Field } from "virtual:reference";

/** A doc comment, whose only Markdown is code. */
export function Words({ text }: { text: string }) {
  return text.split("`").map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece));
}

/** A type as the source writes it, where each name of ours opens on what it is made of. */
function Type({ text, field }: { text: string; field?: Field }) {
  const [opened, setOpened] = useState<string>();
  const type = opened === undefined ? undefined : reference.types[opened];

  const pieces = text.split(/("[^"]*"|\b[A-Z]\w*)/).map((piece, at) =>
    Object.hasOwn(reference.types, piece) ? (
      <button
        key={at}
        type="button"
        aria-expanded={piece === opened}
        onClick={() => setOpened(piece === opened ? undefined : piece)}
      >
        {piece}
      </button>
    ) : (
      piece
    ),
  );

  return (
    <>
      <div className="docs-type">{pieces}</div>
      {field?.description && (
        <p>
          <Words text={field.description} />
        </p>
      )}
      {field?.default && (
        <p className="docs-quiet">
          Default: <Words text={field.default} />
        </p>
      )}
      {type && (
        <div key={opened} className="docs-opened">
          <p>
            <b>{opened}</b> <Words text={type.description} />
          </p>
          {type.definition ? <Type text={type.definition} /> : <Fields fields={type.fields} />}
        </div>
      )}
    </>
  );
}

export function Fields({ fields }: { fields: readonly Field[] }) {
  return (
    <dl className="docs-fields">
      {fields.map((field) => (
        <div key={field.name}>
          <dt>
            {field.name} {field.isRequired && <small>required</small>}
          </dt>
          <dd>
            <Type text={field.type} field={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
