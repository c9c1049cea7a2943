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
  count: { other: "# 个会话" },
  reading: (read, total) => `正在读取 ${read} / ${total}`,
  search: "搜索会话",
  searching: "正在搜索",
  failed: { other: "# 次失败" },
  asks: "等待答复",
  compare: "比较",
  tick: (title) => `选择以比较：${title}`,
  tickAnother: "再选择一个以进行比较",
  untick: "清除选择",
  unknown: (id) => `没有会话“${id}”。`,
  deleted: "此会话的文件已被删除。",
  replaced: "文件已被替换，以下是其当前内容。",
  quiet: (time) => `自 ${time} 起没有新的写入。运行可能已停止，也可能仍在等待。`,
  repaired: "读取时修复了文件的部分内容",
  line: (line) => `第 ${line} 行`,
  noMatch: "没有匹配的会话。",
  turns: { other: "# 轮" },
  replay: "回放",
  pause: "暂停",
  position: "回放位置",
  step: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
};
