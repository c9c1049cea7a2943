export type Offsets = ReturnType<typeof createOffsets>;

/** Where each member of a list starts, from its heights. Sums are made only as far as they are read. */
export function createOffsets(heights: Float64Array) {
  const count = heights.length;
  const starts = new Float64Array(count + 1);
  /** `starts` is right up to this index. */
  let summed = 0;

  /** The start of a member. At `count`, that is the height of the whole list. */
  function startOf(index: number): number {
    for (; summed < index; summed++)
      starts[summed + 1] = (starts[summed] ?? 0) + (heights[summed] ?? 0);
    return starts[index] ?? 0;
  }

  return {
    startOf,

    setHeight(index: number, height: number): void {
      if (heights[index] === height) return;
      heights[index] = height;
      summed = Math.min(summed, index);
    },

    /** The member at an offset, or the nearest one to an offset outside the list. */
    indexAt(offset: number): number {
      let low = 0;
      let high = count - 1;

      while (low < high) {
        const middle = Math.ceil((low + high) / 2);
        if (startOf(middle) <= offset) low = middle;
        else high = middle - 1;
      }
      return low;
    },
  };
}
