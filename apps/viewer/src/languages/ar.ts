import type { Words } from "./language.ts";

export { ar as labels } from "stepfold/locales/ar";

export const dir = "rtl";

/** Model-translated. */
export const words: Words = {
  loading: "جارٍ التحميل",
  waiting: "في انتظار بدء التشغيل",
  following: "متابعة مباشرة",
  stoppedReading: "توقفت القراءة",
  lost: "تعذّر الوصول إلى الخادم",
  masked: { other: "الأسرار المحتملة المخفية: #" },
  skipped: { other: "السجلات التي تعذّرت قراءتها ولا تُعرض: #" },
  withoutReasoning: (masked) => `${masked}، والتفكير محذوف`,
  find: "بحث",
  sessions: "الجلسات",
  filter: "تصفية الجلسات",
  noMatch: "لا توجد جلسة مطابقة.",
  turns: { zero: "# جولات", one: "جولة واحدة", two: "جولتان", few: "# جولات", other: "# جولة" },
  replay: "إعادة العرض",
  pause: "إيقاف مؤقت",
  position: "موضع العرض",
  step: (step, steps) => `الخطوة ${step} من ${steps}`,
};
