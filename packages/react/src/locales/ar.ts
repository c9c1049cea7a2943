import type { Labels } from "../headless/labels/all-labels.ts";
import { formatsOf, namedWords, narrator, words } from "../headless/labels/locale-formats.ts";

// The digits are named because engines differ in their default, and a server must agree with its
// browser.
const format = formatsOf("ar-u-nu-latn");
const { number, compact, plural, size } = format;

/** Isolates a name or a message, whose own direction would otherwise reorder the sentence. */
const apart = (text: string) => `\u2068${text}\u2069`;

/** The six forms. One and two are words without a numeral, and zero takes the plural. */
const noun = (one: string, two: string, few: string, many: string, other: string) =>
  plural({ zero: `# ${few}`, one, two, few: `# ${few}`, many: `# ${many}`, other: `# ${other}` });

const lines = noun("سطر واحد", "سطران", "أسطر", "سطرًا", "سطر");
const results = noun("نتيجة واحدة", "نتيجتان", "نتائج", "نتيجة", "نتيجة");

// These follow a verb, so they are accusative.
const files = noun("ملفًا واحدًا", "ملفين", "ملفات", "ملفًا", "ملف");
const folders = noun("مجلدًا واحدًا", "مجلدين", "مجلدات", "مجلدًا", "مجلد");
const commands = noun("أمرًا واحدًا", "أمرين", "أوامر", "أمرًا", "أمر");
const tasks = noun("مهمة واحدة", "مهمتين", "مهام", "مهمة", "مهمة");
const pages = noun("صفحة واحدة", "صفحتين", "صفحات", "صفحة", "صفحة");
const times = noun("مرة واحدة", "مرتين", "مرات", "مرة", "مرة");

const tally = (verb: string, things: (count: number) => string) => (count: number) =>
  `${verb} ${things(count)}`;
const wantsTo = (action: string) => (tool: string) => `تريد أداة ${apart(tool)} ${action}`;
const because = (sentence: string) => (reason: string) =>
  reason ? `${sentence} ${apart(reason)}` : sentence;
const must = (question: string, need: string) => `الإجابة عن «${question}» يجب ${need}.`;

const endReason: Labels["endReason"] = {
  "in-progress": "قيد التنفيذ",
  completed: "اكتمل",
  cancelled: "تم الإلغاء",
  "max-iterations": "بلغ حد التكرارات",
  error: "خطأ",
  "tool-denied": "رُفضت الأداة",
  "rate-limited": "بلغ حد الطلبات",
  timeout: "انتهت المهلة",
  "max-tokens": "بلغ حد الرموز",
  refused: "امتنع عن الإجابة",
  interrupted: "انقطع",
  unknown: "النهاية غير مسجَّلة",
};

const narrative = narrator({
  noCalls: "لم يستدعِ الوكيل أي أداة.",
  did: (deeds) => `${deeds.join("، ")}.`,
  ending: (reason) => `الحالة: ${endReason[reason]}.`,
});

/** The labels in Arabic. They are model-translated, and no native speaker has reviewed them. */
export const ar: Labels = {
  duration: format.duration,
  separator: " · ",

  conversation: {
    name: "المحادثة",
    jumpToLatest: "الانتقال إلى الأحدث",
    storageFull: "مساحة التخزين ممتلئة. لم تُحفظ التغييرات الأخيرة وستُفقد عند مغادرة الصفحة.",
    notSaved: "تعذّر حفظ التغييرات الأخيرة وستُفقد عند مغادرة الصفحة.",
    waitingForModel: "بانتظار النموذج",
    stopped: "تم الإيقاف",
    finished: "أنهى الوكيل عمله",
  },

  topic: {
    thinking: "يفكّر",
    thought: "فكّر",
    working: "يعمل",
    steps: "خطوات التنفيذ",
    reasoningDetails: "تفاصيل التفكير",
    reasoningUnavailable: "تفاصيل التفكير غير متاحة",
    reasoningHidden: "تفاصيل التفكير مخفية",
  },

  gist: { comma: "، ", more: plural("و# غير ذلك"), continued: (verb) => verb },

  work: {
    workedFor: (duration) => `عمل لمدة ${duration}`,
    worked: "سير العمل",
    steps: plural({ one: "خطوة واحدة", two: "خطوتان", few: "# خطوات", other: "# خطوة" }),
    calls: plural({
      one: "استدعاء واحد",
      two: "استدعاءان",
      few: "# استدعاءات",
      many: "# استدعاءً",
      other: "# استدعاء",
    }),
    step: plural("الخطوة #"),
    strip: "الانتقال إلى خطوة",
    lastRequest: "آخر طلب",
  },

  changes: {
    title: plural({
      one: "تغيّر ملف واحد",
      two: "تغيّر ملفان",
      few: "تغيّرت # ملفات",
      many: "تغيّر # ملفًا",
      other: "تغيّر # ملف",
    }),
    uncounted: "الملفات التي تغيّرت",
    created: "جديد",
    written: "كُتب",
    deleted: "محذوف",
    movedFrom: (path) => `نُقل من ${path}`,
    showMore: plural("عرض # أخرى"),
  },

  toolWords: {
    read: words("قراءة", "يقرأ", "قرأ", tally("قرأ", files)),
    edit: words("تعديل", "يعدّل", "عدّل", tally("عدّل", files)),
    write: words("كتابة", "يكتب", "كتب", tally("كتب", files)),
    delete: words("حذف", "يحذف", "حذف", tally("حذف", files)),
    move: words("نقل", "ينقل", "نقل", tally("نقل", files)),
    list: words("استعراض", "يستعرض", "استعرض", tally("استعرض", folders)),
    search: words("البحث", "يبحث", "بحث", tally("بحث", times)),
    "search-web": words(
      "البحث في الويب",
      "يبحث في الويب",
      "بحث في الويب",
      tally("بحث في الويب", times),
    ),
    execute: words("تشغيل", "يشغّل", "شغّل", tally("شغّل", commands)),
    check: words("تفقّد", "يتفقّد", "تفقّد", tally("تفقّد المخرجات", times)),
    stop: words("إيقاف", "يوقف", "أوقف", tally("أوقف", tasks)),
    fetch: words("جلب", "يجلب", "جلب", tally("جلب", pages)),
    think: words("دراسة", "يدرس", "درس", tally("فكّر", times)),
    plan: words("تحديث الخطة", "يحدّث الخطة", "حدّث الخطة", () => "حدّث الخطة"),
    ask: words("السؤال", "يسأل", "سأل", tally("سأل", times)),
    agent: words("تفويض", "يفوّض", "فوّض", tally("فوّض", tasks)),
    other: {
      ...words("استدعاء", "يستدعي", "استدعى", tally("استدعى الأدوات", times)),
      named: namedWords(
        {
          create: ["إنشاء", "ينشئ", "أنشأ"],
          update: ["تحديث", "يحدّث", "حدّث"],
          add: ["إضافة", "يضيف", "أضاف"],
          send: ["إرسال", "يرسل", "أرسل"],
          cancel: ["إلغاء", "يلغي", "ألغى"],
          save: ["حفظ", "يحفظ", "حفظ"],
        },
        (name) => `«${apart(name)}»`,
        times,
      ),
    },
  },

  toolSentence: {
    pending: ({ base }) => `على وشك ${base}`,
    running: ({ active }) => active,
    "awaiting-approval": ({ base }) => `بانتظار إذن ${base}`,
    succeeded: ({ past }) => past,
    failed: ({ base }) => `فشل في ${base}`,
    denied: ({ base }) => `لم يُسمح ب${base}`,
    unrun: ({ base }) => `لم يتم ${base}`,
    cancelled: ({ base }) => `تم إلغاء ${base}`,
    interrupted: ({ base }) => `انقطع أثناء ${base}`,
  },

  toolStatus: {
    returned: "أعاد نتيجة",
    pending: "قيد الانتظار",
    running: "قيد التنفيذ",
    "awaiting-approval": "بانتظار الموافقة",
    succeeded: "نجح",
    failed: "فشل",
    denied: "مرفوض",
    cancelled: "ملغى",
    interrupted: "انقطع",
  },

  toolCount: {
    pending: plural("# قيد الانتظار"),
    running: plural("# قيد التنفيذ"),
    "awaiting-approval": plural("# بانتظار الموافقة"),
    failed: plural("فشل #"),
    denied: plural("رُفض #"),
    cancelled: plural("أُلغي #"),
    interrupted: plural("انقطع #"),
  },

  tool: {
    unnamed: "أداة غير معروفة",
    lines,
    results,
    rows: noun("صف واحد", "صفان", "صفوف", "صفًا", "صف"),
    started: () => "بدأ في الخلفية",
    arguments: "المعاملات",
    output: "المخرجات",
    error: "خطأ",
    empty: "(فارغ)",
    exitCode: (code) => `رمز الخروج ${apart(String(code))}`,
    blockedByPolicy: "محظور بموجب السياسة",
    truncated: "اقتُطع عند الحفظ",
  },

  details: {
    showAll: "عرض الكل",
    showLess: "عرض أقل",
    showMore: "عرض المزيد",
    omitted: plural("أحرف أخرى غير معروضة: #"),
  },

  approval: {
    agent: "الوكيل",
    title: "طلب إذن",
    questionTitle: "لدى الوكيل سؤال",
    allow: {
      once: () => "السماح مرة واحدة",
      turn: (tool) => `السماح لأداة ${apart(tool)} في هذه الجولة`,
      session: (tool) => `السماح لأداة ${apart(tool)} في هذه الجلسة`,
      always: (tool) => `السماح دائمًا لأداة ${apart(tool)}`,
    },
    grant: {
      folder: (path) => `الوصول إلى ${apart(path)}`,
      session: (what) => `السماح في هذه الجلسة: ${apart(what)}`,
      always: (what) => `السماح دائمًا: ${apart(what)}`,
      mode: (mode) => `السماح والتبديل إلى وضع ${apart(mode)}`,
    },
    deny: "رفض",
    cancel: "إلغاء",
    sending: "جارٍ الإرسال…",
    sendFailed: (message) => `لم تُرسل إجابتك${message ? `: ${apart(message)}` : "."}`,
    retry: "إعادة المحاولة",
    readOnly: "بانتظار إجابة",
    waitsForOthers: "بانتظار بقية الإجابات",
    waitsForForm: "بانتظار تعبئة النموذج",
    revealSecrets: "إظهار البيانات السرية",
    hideSecrets: "إخفاء البيانات السرية",
    secret: "[محجوب]",
    addReason: "إضافة سبب",
    reason: "السبب في حال الرفض",
    edit: "تعديل المعاملات",
    editedArguments: "معاملات التشغيل",
    invalidJson: (message) => `صيغة JSON غير صالحة: ${apart(message)}`,
    submit: "إجابة",
    skip: "تخطّي",
    yes: "نعم",
    no: "لا",
    ownAnswer: "إجابة أخرى",
    unanswered: (question) => `أجب عن هذا أولًا: ${question}`,
    review: "مراجعة",
  },

  approvalSentence: {
    read: wantsTo("قراءة ملف"),
    edit: wantsTo("تعديل ملف"),
    delete: wantsTo("حذف ملف"),
    move: wantsTo("نقل ملف"),
    search: wantsTo("إجراء بحث"),
    execute: wantsTo("تشغيل أمر"),
    fetch: wantsTo("جلب صفحة"),
    think: wantsTo("المتابعة"),
    agent: wantsTo("تشغيل وكيل"),
    other: (tool) => `يريد الوكيل استدعاء ${apart(tool)}`,
  },

  receipt: {
    once: "سُمح مرة واحدة",
    turn: "سُمح لهذه الجولة",
    session: "سُمح لهذه الجلسة",
    always: "مسموح دائمًا",
    allowed: "تم السماح",
    denied: "تم الرفض",
    cancelled: "تم الإلغاء",
    expired: "انتهت مهلة الطلب",
    answered: "تمت الإجابة",
    skipped: "تم التخطّي",
  },

  mayHaveRun: {
    title: "ربما نُفِّذ هذا",
    advice: "سُمح به، وانتهى التشغيل قبل وصول نتيجة. تحقّق قبل أن تطلبه مرة أخرى.",
  },

  approvalMethod: {
    auto: "موافقة تلقائية",
    user: "بموافقة المستخدم",
    session: "موافقة محفوظة للجلسة",
    always: "مسموح دائمًا",
    trusted: "أداة موثوقة",
  },

  risk: {
    safe: "آمن",
    low: "خطورة منخفضة",
    medium: "خطورة متوسطة",
    high: "خطورة عالية",
    critical: "خطورة حرجة",
  },

  endReason,

  notice: {
    info: "معلومة",
    success: "تم بنجاح",
    warning: "تحذير",
    error: "خطأ",
    cancelled: "تم الإلغاء",
    compaction: "تم تلخيص السياق السابق",
    compacting: "جارٍ تلخيص السياق السابق",
    "compaction-failed": "تعذّر تلخيص السياق السابق",
    retry: "جارٍ إعادة محاولة طلب لم ينجح",
    "limit-near": "اقترب حد الاستخدام",
    "limit-reached": "تم بلوغ حد الاستخدام",
    rollback: "تم التراجع عن جولات سابقة",
    "not-saved": "جزء من هذه المحادثة مفقود: تعذّر حفظه أو قراءته",
    "agent-message": "رسالة بين الوكلاء",
    subagent: "وكيل فرعي",
    unreadable: "الاستجابة فارغة أو ليست بالصيغة المتوقعة",
    resets: (epochMs) => `يُعاد الضبط في ${format.moment(epochMs)}`,
    details: "التفاصيل",
  },

  plan: {
    title: "الخطة",
    pending: "لم يبدأ",
    "in-progress": "قيد التنفيذ",
    completed: "تم",
    cancelled: "مستبعد",
    progress: (done, total) => `اكتمل ${number(done)} من ${number(total)}`,
  },

  content: {
    sources: noun("مصدر واحد", "مصدران", "مصادر", "مصدرًا", "مصدر"),
    file: "ملف",
    unknown: "عنصر غير معروف",
  },

  markdown: {
    copy: "نسخ",
    copyCode: "نسخ الشيفرة",
    copied: "تم النسخ",
    copyFailed: "تعذّر النسخ",
    code: "شيفرة",
    table: "جدول",
    image: "صورة",
    task: "مهمة",
    footnotes: "الحواشي",
    footnoteBack: "العودة إلى النص",
  },

  chat: {
    retry: "إعادة المحاولة من هذه الرسالة",
    edit: "تعديل الرسالة",
    editedMessage: "الرسالة المعدّلة",
    saveEdit: "حفظ وإرسال",
    cancelEdit: "إلغاء",
    actionFailed: because("لم تنجح العملية."),
    busy: "ما زال الوكيل يعمل. انتظره أو أوقفه أولًا.",
    emptyEdit: "لا يمكن أن تكون الرسالة فارغة.",
    rerunQuestion: "هل تريد تشغيل هذه الرسالة مجددًا؟",
    mayRepeat: (tool) => `ربما شُغّلت أداة ${apart(tool)} بالفعل، وقد تُنفَّذ مرتين إذا تابعت.`,
    removes: "سيُزال ما يلي من المحادثة نهائيًا:",
    losesAnswer: "الإجابة عن هذه الرسالة",
    losesTurns: (count) => `الرسائل اللاحقة وإجاباتها (${number(count)})`,
    losesCalls: (count) => `سجل استدعاءات الأدوات (${number(count)})، ولن يُتراجع عمّا نفّذته`,
    losesReceipts: (count) => `إيصالات الموافقات (${number(count)})`,
    confirmRetry: "إعادة المحاولة على أي حال",
    confirmEdit: "الإرسال على أي حال",
    find: "البحث في المحادثة",
    help: "المساعدة",
    closeHelp: "إغلاق المساعدة",
    helpCommand: "عرض الاختصارات",
    reasoningCommand: "عرض أسباب استدعاء الأدوات: رقم جولة أو all",
  },

  older: {
    load: "تحميل الرسائل السابقة",
    loading: "جارٍ تحميل الرسائل السابقة",
    loadFailed: because("تعذّر تحميل الرسائل السابقة."),
    retry: "إعادة المحاولة",
  },

  feedback: {
    up: "إجابة جيدة",
    down: "إجابة سيئة",
    sendFailed: because("تعذّر إرسال تقييمك."),
  },

  threads: {
    name: "المحادثات",
    new: "محادثة جديدة",
    untitled: "بلا عنوان",
    none: "لا محادثات بعد",
    running: "قيد التشغيل",
    waiting: "بانتظارك",
    rename: (title) => `إعادة تسمية ${apart(title)}`,
    title: "اسم المحادثة",
    delete: (title) => `حذف ${apart(title)}`,
    deleteQuestion: (title) => `حذف «${apart(title)}»؟`,
    confirmDelete: "حذف",
    cancel: "إلغاء",
    actionFailed: because("لم ينجح ذلك."),
  },

  versions: {
    name: (version, count) => `النسخة ${number(version)} من ${number(count)}`,
    position: (version, count) => `${number(version)} / ${number(count)}`,
    previous: "النسخة السابقة",
    next: "النسخة التالية",
    busy: "يمكنك تبديل النسخ بعد انتهاء التشغيل.",
    switchFailed: because("تعذّر عرض تلك النسخة."),
  },

  composer: {
    input: "الرسالة",
    placeholder: ({ commands, mentions }) =>
      `اسأل ما تشاء${commands ? "، / للأوامر" : ""}${mentions ? "، @ للإشارة" : ""}`,
    send: "إرسال",
    stop: "إيقاف",
    sendFailed: because("لم تُرسل الرسالة."),
    commandFailed: because("فشل الأمر."),
    empty: "اكتب رسالة أولًا.",
    cannotSend: "لا يمكن إرسال الرسائل هنا.",
    queue: "إضافة الرسالة إلى قائمة الانتظار",
    queueName: "الرسائل المنتظرة",
    queued: (count) => `رسائل ستُرسل بالترتيب عند اكتمال التشغيل: ${number(count)}`,
    held: (count) => `رسائل تنتظر أن ترسلها: ${number(count)}`,
    sendNow: "الإرسال الآن",
    sendNext: "الإرسال بعد التشغيل",
    editQueued: "تعديل الرسالة المنتظرة",
    removeQueued: "إزالة الرسالة المنتظرة",
    queuedMessage: "الرسالة المنتظرة",
    save: "حفظ",
    cancel: "إلغاء",
    lostFile: (name) => `لم يُحفظ ${apart(name)}. أرفقه مجددًا.`,
    attach: ({ maxFiles, maxBytes, accept }) =>
      `أرفق ${files(maxFiles)} على الأكثر، بحد ${size(maxBytes)} للملف${accept ? ` (${apart(accept)})` : ""}`,
    remove: (name) => `إزالة ${apart(name)}`,
    tooMany: (name, maxFiles) =>
      `لم يُرفق ${apart(name)}: الحد الأقصى لعدد الملفات ${number(maxFiles)}.`,
    tooLarge: (name, maxBytes) => `لم يُرفق ${apart(name)}: حجمه يتجاوز ${size(maxBytes)}.`,
    wrongType: (name, accept) => `لم يُرفق ${apart(name)}: يُقبل ${apart(accept)} فقط.`,
    noAttachments: "لا يمكن إرفاق ملفات هنا.",
    completion: {
      slash: "الأوامر",
      mention: "الإشارات",
    },
    suggestions: noun("اقتراح واحد", "اقتراحان", "اقتراحات", "اقتراحًا", "اقتراح"),
    suggested: "رسائل مقترحة",
    suggestionsFailed: "تعذّر تحميل الاقتراحات.",
    status: {
      idle: "جاهز",
      thinking: "يفكّر",
      "running-tool": "يشغّل أداة",
      waiting: "قيد الانتظار",
      error: "خطأ",
    },
    waitingForApproval: "بانتظار الموافقة",
    thinkingLevel: (level) => `مستوى التفكير: ${apart(level)}`,
    mode: {
      normal: "عادي",
      insert: "إدراج",
      visual: "مرئي",
      command: "أمر",
      "operator-pending": "عامل",
      search: "بحث",
      replace: "استبدال",
    },
    position: (line, column, lineCount) =>
      `السطر ${number(line)} من ${number(lineCount)}، العمود ${number(column)}`,
  },

  toolViews: {
    raw: "البيانات الخام",
    rawArguments: "المعاملات الخام",
    added: plural("+#"),
    removed: plural("−#"),
    lineCounts: (added, removed) =>
      [added && `أُضيف ${lines(added)}`, removed && `حُذف ${lines(removed)}`]
        .filter(Boolean)
        .join("، "),
    unchanged: (count) => `${lines(count)} دون تغيير`,
    moreLines: plural("أسطر أخرى غير معروضة: #"),
    moreResults: plural("نتائج أخرى غير معروضة: #"),
    moreRows: plural("صفوف أخرى غير معروضة: #"),
    moreColumns: plural("أعمدة أخرى غير معروضة: #"),
    earlier: plural("أحرف سابقة غير معروضة: #"),
    fromLine: plural("من السطر #"),
    created: "ملف جديد",
    deleted: "محذوف",
    movedTo: "نُقل إلى",
    noDiff: "لم تَرِد فروق",
    everyMatch: "تُستبدل كل المطابقات",
    notCompared: "الاختلاف أكبر من أن يُقارن: تظهر الأسطر القديمة ثم الجديدة",
    copyOutput: "نسخ المخرجات",
    prompt: "التعليمات",
    result: "النتيجة",
    image: "صورة من الأداة",
  },

  find: {
    name: "البحث في المحادثة",
    position: (current, total) => `${number(current)} من ${number(total)}`,
    noMatches: "لا نتائج",
    previous: "النتيجة السابقة",
    next: "النتيجة التالية",
    expandAll: "توسيع الكل",
    collapseAll: "طيّ الكل",
    unavailable: "تعذّر تحميل البحث",
    failures: "الإخفاقات",
    previousFailure: "الإخفاق السابق",
    nextFailure: "الإخفاق التالي",
    noFailures: "لا إخفاقات",
    close: "إغلاق البحث",
  },

  footer: {
    copyAnswer: "نسخ الإجابة",
    summary: "ملخص التشغيل",
    unavailable: "تعذّر تحميل الملخص",
    calls: noun("استدعاء واحد", "استدعاءان", "استدعاءات", "استدعاءً", "استدعاء"),
    cached: (tokens, percent) => `${tokens}، منها ${format.percent(percent)} من الذاكرة المؤقتة`,
    tokens: (count) => `الرموز: ${compact(count)}`,
    // Left to itself, a right-to-left line turns "US$" into "$US".
    cost: (amount, currency) => apart(format.cost(amount, currency).replaceAll("\u200f", "")),
  },

  summary: {
    narrative,
    figures: {
      status: "الحالة",
      model: "النموذج",
      started: "البداية",
      ended: "النهاية",
      duration: "المدة",
      iterations: "التكرارات",
      total: "الاستدعاءات",
      executed: "المنفّذة",
      succeeded: "الناجحة",
      failed: "الفاشلة",
      successRate: "نسبة النجاح",
      attempted: "الموافَق عليها",
      approved: "بموافقة المستخدم",
      autoApproved: "بموافقة تلقائية",
      denied: "المرفوضة",
      blocked: "المحظورة",
      inputTokens: "رموز الإدخال",
      outputTokens: "رموز الإخراج",
      totalTokens: "إجمالي الرموز",
      cacheReadTokens: "قراءات مخزّنة",
      cacheWriteTokens: "كتابات مخزّنة",
      cost: "التكلفة",
    },
    number,
    percent: format.percent,
    time: format.time,
    progress: (iterations, maximum) => `${number(iterations)} من ${number(maximum)}`,
    waterfall: "توزيع الوقت",
    spans: {
      thinking: "التفكير",
      tool: "الأدوات",
      approval: "بانتظارك",
    },
    decisions: "القرارات",
    source: {
      host: "سبب من التطبيق",
      arguments: "من معاملات الاستدعاء",
      text: "قيل قبله مباشرة",
    },
    noRationale: "لم يُذكر سبب",
    alternatives: "بدائل نُظر فيها",
    approval: {
      pending: "طُلب الإذن",
      allowed: "تم السماح",
      denied: "رُفض الإذن",
      cancelled: "أُلغي الطلب",
      expired: "انتهت مهلة الطلب",
    },
    inSubagent: "ضمن وكيل فرعي",
    showMore: plural("عرض المزيد (#)"),
    copyMarkdown: "نسخ الجولة بصيغة Markdown",
    problems: {
      noTurns: () => "لا توجد جولات بعد.",
      notANumber: (argument) => `«${apart(argument)}» ليس رقم جولة. أدخل عددًا صحيحًا أو all.`,
      belowOne: (argument) => `يبدأ ترقيم الجولات من 1، فلا توجد جولة ${apart(argument)}.`,
      outOfRange: (argument, count) =>
        `لا توجد جولة ${apart(argument)}: آخر جولة رقمها ${number(count)}.`,
    },
  },

  export: {
    user: "المستخدم",
    assistant: "المساعد",
    reasoning: "التفكير",
    tool: "أداة",
    permission: "إذن",
    question: "سؤال",
    plan: "الخطة",
    source: "مصدر",
    file: "ملف",
    data: "بيانات",
    pending: "قيد الانتظار",
    allowed: "مسموح",
    denied: "مرفوض",
    cancelled: "ملغى",
    expired: "منتهي الصلاحية",
    unnamed: "بلا اسم",
    omitted: plural("أحرف أخرى محذوفة: #"),
  },

  answerProblems: {
    notWaiting: () => "لم يعد الوكيل ينتظر هذه الإجابة.",
    busy: () => "يجري إرسال إجابة أخرى. أعد المحاولة بعد قليل.",
    notTaken: () => "لم يقبل الوكيل الإجابة.",
    unreachable: (cause) => `تعذّر الوصول إلى الوكيل${cause ? `: ${cause}` : "."}`,
    required: (question) => `السؤال «${question}» يحتاج إلى إجابة.`,
    choice: (question) => must(question, "أن تكون أحد الخيارات"),
    number: (question) => must(question, "أن تكون عددًا"),
    integer: (question) => must(question, "أن تكون عددًا صحيحًا"),
    object: (question) => must(question, "أن تكون كائن JSON"),
    array: (question) => must(question, "أن تكون قائمة JSON"),
    minimum: (question, limit) => must(question, `ألا تقل عن ${format.exact(limit)}`),
    maximum: (question, limit) => must(question, `ألا تزيد على ${format.exact(limit)}`),
    minLength: (question, limit) => must(question, `ألا يقل عدد أحرفها عن ${number(limit)}`),
    maxLength: (question, limit) => must(question, `ألا يزيد عدد أحرفها على ${number(limit)}`),
    minItems: (question, limit) => must(question, `ألا يقل عدد خياراتها عن ${number(limit)}`),
    maxItems: (question, limit) => must(question, `ألا يزيد عدد خياراتها على ${number(limit)}`),
  },
};
