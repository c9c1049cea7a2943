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
  count: { zero: "لا جلسات", one: "جلسة واحدة", two: "جلستان", few: "# جلسات", other: "# جلسة" },
  reading: (read, total) => `قراءة ${read} من ${total}`,
  search: "البحث في الجلسات",
  searching: "جارٍ البحث",
  failed: { other: "الإخفاقات: #" },
  asks: "في انتظار رد",
  compare: "مقارنة",
  tick: (title) => `تحديد للمقارنة: ${title}`,
  tickAnother: "حدّد جلسة أخرى للمقارنة",
  untick: "مسح التحديد",
  unknown: (id) => `لا توجد جلسة باسم «${id}».`,
  deleted: "حُذف ملف هذه الجلسة.",
  replaced: "استُبدل الملف، وهذا محتواه الآن.",
  quiet: (time) => `لم يُكتب شيء منذ ${time}. ربما توقف التشغيل أو ما زال ينتظر.`,
  repaired: "أُصلحت أجزاء من الملف أثناء قراءته",
  line: (line) => `السطر ${line}`,
  noMatch: "لا توجد جلسة مطابقة.",
  turns: { zero: "# جولات", one: "جولة واحدة", two: "جولتان", few: "# جولات", other: "# جولة" },
  replay: "إعادة العرض",
  pause: "إيقاف مؤقت",
  position: "موضع العرض",
  step: (step, steps) => `الخطوة ${step} من ${steps}`,
};
