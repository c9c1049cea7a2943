"use client";

import { useRef, useState } from "react";
import { useBeforePaint } from "../../headless/rendering/use-stable.ts";
import { Icon } from "../../parts/primitives/icon.tsx";

/** A thumbnail of a file that is not sent yet, or an icon where the browser cannot draw it. */
export function FilePreview({ file }: { file: File }) {
  const image = useRef<HTMLImageElement>(null);
  const [broken, setBroken] = useState<File>();
  // An SVG that is opened from an object URL would run its scripts with the page's origin.
  const isPicture = /^image\/(?!svg)/.test(file.type) && file !== broken;

  useBeforePaint(() => {
    if (!image.current) return undefined;
    const url = URL.createObjectURL(file);
    image.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [file, isPicture]);

  if (!isPicture) return <Icon of="file" />;
  return (
    <img
      ref={image}
      className="sf-preview"
      data-sf="thumbnail"
      alt=""
      onError={() => setBroken(file)}
    />
  );
}
