// Real input, as the actions that both WebDriver and WebDriver BiDi take.

const KEYS = { Enter: "\ue006", Control: "\ue009" };

const keys = (type, values) => values.map((value) => ({ type, value }));
const stroke = (values) => [...keys("keyDown", values), ...keys("keyUp", values.toReversed())];
const spot = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** `perform` sends a list of input sources to the browser. */
export function inputThrough(perform) {
  const act = (type, actions) => perform([{ type, id: type, actions }]);

  return {
    click: (point) =>
      act("pointer", [
        { type: "pointerMove", ...spot(point) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        text.split("").flatMap((key) => stroke([key])),
      ),
    press: (names) => act("key", stroke(names.split("+").map((name) => KEYS[name] ?? name))),
    wheel: (point, deltaY) => act("wheel", [{ type: "scroll", ...spot(point), deltaX: 0, deltaY }]),
  };
}
