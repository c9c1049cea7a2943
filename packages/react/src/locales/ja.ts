import type { Labels } from "../labels/all-labels.ts";
import { formatsOf, namedWords, narrator, words } from "../labels/locale-formats.ts";

const format = formatsOf("ja");
const { number, compact, plural, size } = format;

const wantsTo = (action: string) => (tool: string) => `${tool} が${action}の許可を求めています`;
const because = (sentence: string) => (reason: string) => sentence + reason;
const must = (question: string, need: string) => `「${question}」の回答は${need}にしてください。`;

const endReason: Labels["endReason"] = {
  "in-progress": "進行中",
  completed: "完了",
  cancelled: "キャンセル",
  "max-iterations": "反復回数の上限に到達",
  error: "エラー",
  "tool-denied": "ツールの使用を拒否",
  "rate-limited": "レート制限に到達",
  timeout: "タイムアウト",
  "max-tokens": "トークンの上限に到達",
  refused: "応答を拒否",
  interrupted: "中断",
  unknown: "終了理由の記録なし",
};

const narrative = narrator(
  {
    noCalls: "エージェントはツールを呼び出していません。",
    outcomes: {
      succeeded: plural("成功#件"),
      failed: plural("失敗#件"),
      denied: plural("拒否#件"),
      blocked: plural("ブロック#件"),
    },
    calls: (total, outcomes) =>
      `エージェントはツールを${number(total)}回呼び出しました${outcomes.length > 0 ? `（${outcomes.join("、")}）` : ""}。`,
    ending: (reason, ms) =>
      `状態は「${endReason[reason]}」${ms ? `、所要時間は ${format.duration(ms)}` : ""}です。`,
  },
  "",
);

// A verb cannot lead its target in Japanese, so each is worded as a label: "編集済み", "編集に失敗".

/** The labels in Japanese. They are model-translated, and no native speaker has reviewed them. */
export const ja: Labels = {
  duration: format.duration,
  separator: " · ",

  conversation: {
    name: "会話",
    jumpToLatest: "最新へ移動",
    waitingForModel: "モデルの応答を待っています",
    stopped: "停止しました",
    finished: "エージェントが終了しました",
  },

  topic: {
    thinking: "思考中",
    thought: "思考",
    working: "作業",
    steps: "実行ステップ",
    reasoningDetails: "推論の詳細",
    reasoningUnavailable: "推論は表示できません",
  },

  gist: { comma: "、", more: plural("ほか # 件"), continued: (verb) => verb },

  work: {
    workedFor: (duration) => `作業時間 ${duration}`,
    worked: "作業内容",
    steps: plural("# ステップ"),
    calls: plural("呼び出し # 回"),
    strip: "ステップへ移動",
    lastRequest: "直前の依頼",
  },

  toolWords: {
    read: words("読み取り", "読み取り中", "読み取り済み", plural("#件のファイルを読み取り")),
    edit: words("編集", "編集中", "編集済み", plural("#件のファイルを編集")),
    write: words("書き込み", "書き込み中", "書き込み済み", plural("#件のファイルに書き込み")),
    delete: words("削除", "削除中", "削除済み", plural("#件のファイルを削除")),
    move: words("移動", "移動中", "移動済み", plural("#件のファイルを移動")),
    list: words("一覧取得", "一覧取得中", "一覧取得済み", plural("#件のフォルダーを一覧取得")),
    search: words("検索", "検索中", "検索済み", plural("#回検索")),
    "search-web": words("ウェブ検索", "ウェブ検索中", "ウェブ検索済み", plural("ウェブを#回検索")),
    execute: words("実行", "実行中", "実行済み", plural("#件のコマンドを実行")),
    check: words("確認", "確認中", "確認済み", plural("出力を#回確認")),
    stop: words("停止", "停止処理中", "停止済み", plural("#件のタスクを停止")),
    fetch: words("取得", "取得中", "取得済み", plural("#件のページを取得")),
    think: words("検討", "検討中", "検討済み", plural("#回検討")),
    plan: words("計画の更新", "計画を更新中", "計画を更新済み", () => "計画を更新"),
    ask: words("質問", "質問中", "質問済み", plural("#回質問")),
    agent: words("委任", "委任中", "委任済み", plural("#件のタスクを委任")),
    other: {
      ...words("呼び出し", "呼び出し中", "呼び出し済み", plural("ツールを#回呼び出し")),
      named: namedWords(
        {
          create: ["作成", "作成中", "作成済み"],
          update: ["更新", "更新中", "更新済み"],
          add: ["追加", "追加中", "追加済み"],
          send: ["送信", "送信中", "送信済み"],
          cancel: ["取り消し", "取り消し中", "取り消し済み"],
          save: ["保存", "保存中", "保存済み"],
        },
        (name) => `「${name}」`,
        plural("(#回)"),
      ),
    },
  },

  toolSentence: {
    pending: ({ base }) => `${base}予定`,
    running: ({ active }) => active,
    "awaiting-approval": ({ base }) => `${base}の承認待ち`,
    succeeded: ({ past }) => past,
    failed: ({ base }) => `${base}に失敗`,
    denied: ({ base }) => `${base}は不許可`,
    cancelled: ({ base }) => `${base}をキャンセル`,
    interrupted: ({ base }) => `${base}が中断`,
  },

  toolStatus: {
    pending: "待機中",
    running: "実行中",
    "awaiting-approval": "承認待ち",
    succeeded: "成功",
    failed: "失敗",
    denied: "拒否",
    cancelled: "キャンセル",
    interrupted: "中断",
  },

  toolCount: {
    pending: plural("#件待機中"),
    running: plural("#件実行中"),
    "awaiting-approval": plural("#件承認待ち"),
    failed: plural("#件失敗"),
    denied: plural("#件拒否"),
    cancelled: plural("#件キャンセル"),
    interrupted: plural("#件中断"),
  },

  tool: {
    unnamed: "不明なツール",
    lines: plural("#行"),
    results: plural("#件"),
    arguments: "引数",
    output: "出力",
    error: "エラー",
    empty: "（空）",
    exitCode: (code) => `終了コード ${code}`,
    blockedByPolicy: "ポリシーによりブロック",
    truncated: "保存時に切り詰め",
  },

  details: {
    showAll: "すべて表示",
    showLess: "折りたたむ",
    showMore: "さらに表示",
    omitted: plural("残り#文字は非表示"),
  },

  approval: {
    title: "許可のリクエスト",
    questionTitle: "エージェントからの質問",
    allow: {
      once: () => "今回のみ許可",
      turn: (tool) => `このターン中は ${tool} を許可`,
      session: (tool) => `このセッション中は ${tool} を許可`,
      always: (tool) => `${tool} を常に許可`,
    },
    grant: {
      folder: (path) => `${path} へのアクセス`,
      session: (what) => `このセッション中は ${what} を許可`,
      always: (what) => `${what} を常に許可`,
      mode: (mode) => `許可して ${mode} モードに切り替える`,
    },
    deny: "拒否",
    cancel: "キャンセル",
    sending: "送信中…",
    sendFailed: (message) => `回答を送信できませんでした${message ? `：${message}` : "。"}`,
    retry: "再試行",
    readOnly: "回答を待っています",
    waitsForOthers: "ほかの回答を待機中",
    revealSecrets: "機密情報を表示",
    hideSecrets: "機密情報を隠す",
    secret: "[非表示]",
    addReason: "理由を追加",
    reason: "拒否する場合の理由",
    edit: "引数を編集",
    editedArguments: "実行に使う引数",
    invalidJson: (message) => `JSON の形式が正しくありません：${message}`,
    submit: "回答",
    skip: "スキップ",
    yes: "はい",
    no: "いいえ",
    ownAnswer: "自由回答",
    review: "確認",
  },

  approvalSentence: {
    read: wantsTo("ファイルの読み取り"),
    edit: wantsTo("ファイルの変更"),
    delete: wantsTo("ファイルの削除"),
    move: wantsTo("ファイルの移動"),
    search: wantsTo("検索"),
    execute: wantsTo("コマンドの実行"),
    fetch: wantsTo("ページの取得"),
    think: wantsTo("続行"),
    agent: wantsTo("エージェントの起動"),
    other: (tool) => `エージェントが ${tool} の呼び出しの許可を求めています`,
  },

  receipt: {
    once: "今回のみ許可済み",
    turn: "このターン中は許可済み",
    session: "このセッション中は許可済み",
    always: "常に許可",
    allowed: "許可済み",
    denied: "拒否済み",
    cancelled: "キャンセル済み",
    expired: "リクエストの期限切れ",
    answered: "回答済み",
    skipped: "スキップ済み",
  },

  mayHaveRun: {
    title: "実行された可能性があります",
    advice:
      "許可されましたが、結果が届く前に処理が終了しました。もう一度依頼する前に確認してください。",
  },

  approvalMethod: {
    auto: "自動承認",
    user: "ユーザーが承認",
    session: "セッション中は承認済み",
    always: "常に許可",
    trusted: "信頼済みのツール",
  },

  risk: {
    safe: "安全",
    low: "低リスク",
    medium: "中リスク",
    high: "高リスク",
    critical: "重大なリスク",
  },

  endReason,

  notice: {
    info: "情報",
    success: "成功",
    warning: "警告",
    error: "エラー",
    cancelled: "キャンセル",
    compaction: "以前のコンテキストを要約しました",
    compacting: "以前のコンテキストを要約しています",
    "compaction-failed": "以前のコンテキストを要約できませんでした",
    retry: "失敗したリクエストを再試行しています",
    "limit-near": "まもなく使用量の上限に達します",
    "limit-reached": "使用量の上限に達しました",
    rollback: "以前のターンを取り消しました",
    "agent-message": "エージェント間のメッセージ",
    subagent: "サブエージェント",
    unreadable: "応答が空か、想定した形式ではありません",
    resets: (epochMs) => `${format.moment(epochMs)} にリセットされます`,
    details: "詳細",
  },

  plan: {
    title: "計画",
    pending: "未着手",
    "in-progress": "進行中",
    completed: "完了",
    cancelled: "取りやめ",
    progress: (done, total) => `${number(total)}件中${number(done)}件完了`,
  },

  content: {
    sources: plural("#件の出典"),
    file: "ファイル",
    unknown: "不明な項目",
  },

  markdown: {
    copy: "コピー",
    copyCode: "コードをコピー",
    copied: "コピーしました",
    copyFailed: "コピーできませんでした",
    code: "コード",
    table: "表",
    image: "画像",
    task: "タスク",
    footnotes: "脚注",
    footnoteBack: "本文に戻る",
  },

  chat: {
    retry: "このメッセージから再試行",
    edit: "メッセージを編集",
    editedMessage: "編集後のメッセージ",
    saveEdit: "保存して送信",
    cancelEdit: "キャンセル",
    actionFailed: because("実行できませんでした。"),
    busy: "エージェントはまだ作業中です。完了を待つか、先に停止してください。",
    emptyEdit: "メッセージを空にすることはできません。",
    rerunQuestion: "このメッセージを再実行しますか？",
    mayRepeat: (tool) =>
      `${tool} はすでに実行された可能性があります。再実行すると二重に実行されるおそれがあります。`,
    removes: "次の内容が会話から完全に削除されます：",
    losesAnswer: "このメッセージへの回答",
    losesTurns: plural("以降のメッセージ#件とその回答"),
    losesCalls: plural("ツール呼び出し#件の記録（実行された内容は元に戻りません）"),
    losesReceipts: plural("承認#件の記録"),
    confirmRetry: "再試行する",
    confirmEdit: "送信する",
    find: "会話内を検索",
    help: "ヘルプ",
    closeHelp: "ヘルプを閉じる",
    helpCommand: "ショートカットを表示",
    reasoningCommand: "ツールを呼び出した理由を表示：ターン番号または all",
  },

  versions: {
    name: (version, count) => `バージョン ${number(version)}（全${number(count)}件）`,
    position: (version, count) => `${number(version)} / ${number(count)}`,
    previous: "前のバージョン",
    next: "次のバージョン",
    busy: "実行が終わるとバージョンを切り替えられます。",
    switchFailed: because("そのバージョンを表示できませんでした。"),
  },

  composer: {
    input: "メッセージ",
    placeholder: ({ commands, mentions }) =>
      `質問を入力${commands ? "、/ コマンド" : ""}${mentions ? "、@ メンション" : ""}`,
    send: "送信",
    stop: "停止",
    sendFailed: because("送信できませんでした。"),
    commandFailed: because("コマンドが失敗しました。"),
    empty: "メッセージを入力してください。",
    cannotSend: "ここではメッセージを送信できません。",
    queue: "メッセージをキューに追加",
    queueName: "送信待ちのメッセージ",
    queued: plural("実行の完了後に#件のメッセージを順に送信します"),
    held: plural("#件のメッセージが送信の操作を待っています"),
    sendNow: "今すぐ送信",
    sendNext: "実行後に送信",
    editQueued: "送信待ちのメッセージを編集",
    removeQueued: "送信待ちのメッセージを削除",
    queuedMessage: "送信待ちのメッセージの本文",
    save: "保存",
    cancel: "キャンセル",
    lostFile: (name) => `${name} は保存されていません。もう一度添付してください。`,
    attach: ({ maxFiles, maxBytes, accept }) =>
      `ファイルを添付（最大${number(maxFiles)}件、各 ${size(maxBytes)} まで${accept ? `、${accept}` : ""}）`,
    remove: (name) => `${name} を削除`,
    tooMany: (name, maxFiles) =>
      `${name} は添付されませんでした。上限は${number(maxFiles)}件です。`,
    tooLarge: (name, maxBytes) =>
      `${name} は添付されませんでした。${size(maxBytes)} を超えています。`,
    wrongType: (name, accept) =>
      `${name} は添付されませんでした。添付できるのは ${accept} のみです。`,
    noAttachments: "ここではファイルを添付できません。",
    completion: {
      slash: "コマンド",
      mention: "メンション",
    },
    suggestions: plural("#件の候補"),
    suggestionsFailed: "候補を読み込めませんでした。",
    status: {
      idle: "待機中",
      thinking: "思考中",
      "running-tool": "ツールを実行中",
      waiting: "応答待ち",
      error: "エラー",
    },
    thinkingLevel: (level) => `思考レベル：${level}`,
    mode: {
      normal: "ノーマル",
      insert: "挿入",
      visual: "ビジュアル",
      command: "コマンド",
      "operator-pending": "オペレーター",
      search: "検索",
      replace: "置換",
    },
    position: (line, column, lineCount) =>
      `行 ${number(line)}/${number(lineCount)}、列 ${number(column)}`,
  },

  toolViews: {
    raw: "生データ",
    rawArguments: "未加工の引数",
    added: plural("+#"),
    removed: plural("−#"),
    lineCounts: (added, removed) =>
      [added && `${number(added)}行追加`, removed && `${number(removed)}行削除`]
        .filter(Boolean)
        .join("、"),
    unchanged: plural("変更のない#行"),
    moreLines: plural("残り#行は非表示"),
    moreResults: plural("残り#件は非表示"),
    earlier: plural("先頭の#文字は非表示"),
    fromLine: plural("#行目から"),
    created: "新規ファイル",
    deleted: "削除済み",
    movedTo: "移動先",
    noDiff: "差分の報告なし",
    everyMatch: "一致する箇所をすべて置換",
    notCompared: "違いが大きいため比較できません。変更前の行に続けて変更後の行を表示します",
    copyOutput: "出力をコピー",
    prompt: "プロンプト",
    result: "結果",
    image: "ツールからの画像",
  },

  find: {
    name: "会話内を検索",
    position: (current, total) => `${number(current)} / ${number(total)}`,
    noMatches: "一致なし",
    previous: "前の一致",
    next: "次の一致",
    expandAll: "すべて展開",
    collapseAll: "すべて折りたたむ",
    nextFailure: "次の失敗",
    noFailures: "失敗なし",
    close: "検索を閉じる",
  },

  footer: {
    copyAnswer: "回答をコピー",
    summary: "実行の概要",
    unavailable: "概要を読み込めませんでした",
    calls: plural("ツール呼び出し#回"),
    tokens: (count) => `${compact(count)} トークン`,
    cost: format.cost,
  },

  summary: {
    narrative,
    figures: {
      status: "状態",
      model: "モデル",
      started: "開始",
      ended: "終了",
      duration: "所要時間",
      iterations: "反復回数",
      total: "ツール呼び出し",
      executed: "実行済み",
      succeeded: "成功",
      failed: "失敗",
      successRate: "成功率",
      attempted: "承認済み",
      approved: "ユーザーが承認",
      autoApproved: "自動承認",
      denied: "拒否",
      blocked: "ブロック",
      inputTokens: "入力トークン",
      outputTokens: "出力トークン",
      totalTokens: "合計トークン",
      cacheReadTokens: "キャッシュ読み取り",
      cacheWriteTokens: "キャッシュ書き込み",
      cost: "コスト",
    },
    number,
    percent: format.percent,
    time: format.time,
    progress: (iterations, maximum) => `${number(iterations)} / ${number(maximum)}`,
    waterfall: "時間の内訳",
    spans: {
      thinking: "思考",
      tool: "ツール",
      approval: "回答待ち",
    },
    decisions: "判断",
    source: {
      host: "アプリが示した理由",
      arguments: "呼び出しの引数より",
      text: "直前の発言より",
    },
    noRationale: "理由は示されていません",
    alternatives: "ほかに検討した案",
    approval: {
      pending: "許可をリクエスト中",
      allowed: "許可済み",
      denied: "拒否済み",
      cancelled: "リクエストをキャンセル",
      expired: "リクエストの期限切れ",
    },
    inSubagent: "サブエージェント内",
    showMore: plural("さらに#件表示"),
    copyMarkdown: "ターンを Markdown でコピー",
    problems: {
      noTurns: () => "ターンはまだありません。",
      notANumber: (argument) =>
        `「${argument}」はターン番号ではありません。整数または all を指定してください。`,
      belowOne: (argument) => `ターンは1から数えるため、ターン ${argument} はありません。`,
      outOfRange: (argument, count) =>
        `ターン ${argument} はありません。最後はターン ${number(count)} です。`,
    },
  },

  export: {
    user: "ユーザー",
    assistant: "アシスタント",
    reasoning: "推論",
    tool: "ツール",
    permission: "許可の要求",
    question: "質問",
    plan: "計画",
    source: "出典",
    file: "ファイル",
    data: "データ",
    pending: "保留中",
    allowed: "許可",
    denied: "拒否",
    cancelled: "キャンセル",
    expired: "期限切れ",
    unnamed: "名前なし",
    omitted: plural("残り#文字は省略されています。"),
  },

  answerProblems: {
    notWaiting: () => "エージェントはこの回答をもう待っていません。",
    busy: () => "別の回答を送信中です。少し待ってからもう一度お試しください。",
    notTaken: () => "エージェントは回答を受け付けませんでした。",
    unreachable: (cause) => `エージェントに接続できません${cause ? `：${cause}` : "。"}`,
    required: (question) => `「${question}」には回答が必要です。`,
    choice: (question) => must(question, "選択肢のいずれか"),
    number: (question) => must(question, "数値"),
    integer: (question) => must(question, "整数"),
    object: (question) => must(question, " JSON オブジェクト"),
    array: (question) => must(question, " JSON 配列"),
    minimum: (question, limit) => must(question, `${format.exact(limit)}以上`),
    maximum: (question, limit) => must(question, `${format.exact(limit)}以下`),
    minLength: (question, limit) => must(question, `${number(limit)}文字以上`),
    maxLength: (question, limit) => must(question, `${number(limit)}文字以内`),
    minItems: (question, limit) => must(question, `${number(limit)}個以上`),
    maxItems: (question, limit) => must(question, `${number(limit)}個以内`),
  },
};
