import type { Words } from "./language.ts";

export { ja as labels } from "stepfold/locales/ja";

/** Model-translated. */
export const words: Words = {
  loading: "読み込み中",
  waiting: "実行の開始を待っています",
  following: "追跡中",
  stoppedReading: "読み込みを停止しました",
  lost: "サーバーに接続できません",
  masked: { other: "機密情報と思われる値を#件マスク" },
  skipped: { other: "#件のレコードは読み取れなかったため、表示されていません" },
  withoutReasoning: (masked) => `${masked}、推論は省略`,
  find: "検索",
  sessions: "セッション",
  count: { other: "#件のセッション" },
  reading: (read, total) => `読み込み中 ${read} / ${total}`,
  search: "セッションを検索",
  searching: "検索中",
  failed: { other: "#件失敗" },
  asks: "応答待ち",
  compare: "比較",
  tick: (title) => `比較対象に選択: ${title}`,
  tickAnother: "比較するセッションをもう1つ選択",
  untick: "選択を解除",
  unknown: (id) => `セッション「${id}」はありません。`,
  deleted: "このセッションのファイルは削除されました。",
  replaced: "ファイルが置き換えられました。現在の内容を表示しています。",
  quiet: (time) =>
    `${time}以降、書き込みがありません。実行が停止したか、まだ待機中の可能性があります。`,
  repaired: "読み込み時にファイルの一部を修復しました",
  line: (line) => `${line}行目`,
  noMatch: "一致するセッションはありません。",
  turns: { other: "#ターン" },
  replay: "再生",
  pause: "一時停止",
  position: "再生位置",
  step: (step, steps) => `全${steps}ステップ中${step}`,
};
