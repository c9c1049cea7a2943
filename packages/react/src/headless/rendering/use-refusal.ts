"use client";

import { useState } from "react";

/**
 * For a control that cannot act while `obstacle` is given. Once it has been pressed, `refusal` is
 * that reason, to be shown for as long as it holds.
 */
export function useRefusal(obstacle: string | undefined) {
  const [told, setTold] = useState<string>();
  if (told !== undefined && told !== obstacle) setTold(undefined);

  /** Call it on a press. It says whether the press must do nothing. */
  function refuses(): boolean {
    setTold(obstacle);
    return obstacle !== undefined;
  }

  return { refusal: told, refuses };
}
