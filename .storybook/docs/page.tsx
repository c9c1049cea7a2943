import {
  Anchor,
  Canvas,
  Description,
  DocsContainer,
  DocsContext,
  Heading,
  Source,
  Subheading,
  Title,
  useOf,
  type DocsContainerProps,
} from "@storybook/addon-docs/blocks";
import { useContext, type PropsWithChildren } from "react";
import { themes } from "storybook/theming";
import { documented } from "./components.ts";
import { Fields, Words } from "./fields.tsx";
import "./docs.css";

/** The page takes the toolbar's theme, as its stories do. */
export function Container({ context, children }: PropsWithChildren<DocsContainerProps>) {
  const { globals } = context.getStoryContext(context.storyById());
  const scheme = String(globals["theme"]).startsWith("dark") ? "dark" : "light";

  return (
    <div data-docs-scheme={scheme}>
      <DocsContainer context={context} theme={themes[scheme]}>
        {children}
      </DocsContainer>
    </div>
  );
}

function Example({ id }: { id: string }) {
  const { name, moduleExport, playFunction, parameters } = useContext(DocsContext).storyById(id);

  return (
    <Anchor storyId={id}>
      <Subheading>{name}</Subheading>
      <Description of={moduleExport} />
      <Canvas of={moduleExport} />
      {playFunction && !parameters["docs"].story?.autoplay && (
        <p className="docs-played">
          <a href={`./?path=/story/${id}`} target="_top">
            Open “{name}” alone
          </a>
          , where its steps are played.
        </p>
      )}
    </Anchor>
  );
}

/** A component's own page lists its props. The page of a topic links to that. */
export function Page() {
  const { preparedMeta: meta } = useOf("meta", ["meta"]);
  const [first, ...others] = useContext(DocsContext)
    .componentStories()
    .filter(({ tags }) => tags.includes("autodocs"));

  const component = documented(meta.component);
  if (!component) throw new Error(`${meta.title} names no component of the kit.`);
  const { name, description, props, takesDomProps } = component;
  const isOwnPage = meta.title.endsWith(`/${name}`);

  return (
    <>
      <Title />
      {isOwnPage && (
        <p>
          <Words text={description} />
        </p>
      )}
      <Description of="meta" />
      <Source
        language="tsx"
        dark
        code={`import { ${name} } from "stepfold";\nimport "stepfold/styles.css";`}
      />
      {!isOwnPage && (
        <p>
          <a href={`./?path=/docs/components-${name.toLowerCase()}--docs`} target="_top">
            The props of {name}
          </a>
        </p>
      )}
      {first && <Example id={first.id} />}
      {isOwnPage && (
        <>
          <Heading>Props</Heading>
          <p>
            Press a type to see what it is made of.{" "}
            {takesDomProps && (
              <Words text="`className`, `ref` and other DOM props are passed on." />
            )}
          </p>
          <div className="sb-unstyled docs-props">
            <Fields fields={props} />
          </div>
          {others.length > 0 && <Heading>More examples</Heading>}
        </>
      )}
      {others.map(({ id }) => (
        <Example key={id} id={id} />
      ))}
    </>
  );
}
