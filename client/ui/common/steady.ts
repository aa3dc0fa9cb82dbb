/** Slices of signals that change many times a second, so that a panel re-renders only when what it shows does. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** Like `computed`, for small plain data: a result with the same contents as the last is no change. */
export function steady<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: { value: Value; json: string } | undefined;
  return computed(() => {
    const value = compute();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { value, json };
    return last.value;
  });
}

/** The first `compute` is kept, so it must read nothing but signals that last as long as the component. */
export function useSteady<Value>(compute: () => Value): Value {
  return useMemo(() => steady(compute), []).value;
}
