import type { Words } from "./language.ts";

export { zhCN as labels } from "stepfold/locales/zh-cn";

/** Model-translated. */
export const words: Words = {
  loading: "正在加载",
  waiting: "等待运行开始",
  following: "正在跟随",
  stoppedReading: "已停止读取",
  lost: "无法连接到服务器",
  masked: { other: "已隐藏 # 个疑似机密" },
  skipped: { other: "有 # 条记录无法读取，未予显示" },
  withoutReasoning: (masked) => `${masked}，推理已省略`,
  find: "查找",
  sessions: "会话",
  filter: "筛选会话",
  noMatch: "没有匹配的会话。",
  turns: { other: "# 轮" },
  replay: "回放",
  pause: "暂停",
  position: "回放位置",
  step: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
};
