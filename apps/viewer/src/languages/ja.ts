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
  filter: "セッションを絞り込む",
  noMatch: "一致するセッションはありません。",
  turns: { other: "#ターン" },
  replay: "再生",
  pause: "一時停止",
  position: "再生位置",
  step: (step, steps) => `全${steps}ステップ中${step}`,
};
