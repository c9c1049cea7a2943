import type { Item } from "@stepfold/core";
import { holdsKnown, type Fields, type Masking } from "@stepfold/core/internal";
import type { StoreOptions } from "../options/options.ts";
import { storedItem } from "./stored-item.ts";

/** Whether a value that is now known to be a secret may have been saved bare in this item. */
export function mayHoldSecret(item: Item, masking: Masking): boolean {
  return item.type !== "user" && item.type !== "text" && holdsKnown(item, masking);
}

/** Works out an item's saved form once, and again only if a value in it turns out to be a secret. */
export function createStoredItems(options: StoreOptions) {
  const forms = new WeakMap<Item, { readonly redact: Masking; readonly fields: Fields }>();

  return (item: Item, redact: Masking): Fields => {
    const last = forms.get(item);
    if (last && last.redact === redact) return last.fields;

    const isSound = last && !holdsKnown(last.fields, redact);
    const fields = isSound ? last.fields : storedItem(item, { ...options, redact });
    forms.set(item, { redact, fields });
    return fields;
  };
}
