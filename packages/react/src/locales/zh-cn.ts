import type { Labels } from "../labels/all-labels.ts";
import { formatsOf, narrator, words } from "../labels/locale-formats.ts";

const format = formatsOf("zh-CN");
const { number, compact, plural, size } = format;

const wantsTo = (action: string) => (tool: string) => `${tool} 请求${action}`;
const because = (sentence: string) => (reason: string) => sentence + reason;

const endReason: Labels["endReason"] = {
  "in-progress": "进行中",
  completed: "已完成",
  cancelled: "已取消",
  "max-iterations": "已达迭代上限",
  error: "出错",
  "tool-denied": "工具被拒绝",
  "rate-limited": "已被限流",
  timeout: "已超时",
  "max-tokens": "已达 token 上限",
  refused: "拒绝回答",
  interrupted: "已中断",
};

const narrative = narrator(
  {
    noCalls: "智能体没有调用工具。",
    outcomes: {
      succeeded: plural("# 次成功"),
      failed: plural("# 次失败"),
      denied: plural("# 次被拒绝"),
      blocked: plural("# 次被阻止"),
    },
    calls: (total, outcomes) =>
      `智能体调用了 ${number(total)} 次工具${outcomes.length > 0 ? `（${outcomes.join("，")}）` : ""}。`,
    ending: (reason, ms) =>
      `本轮状态：${endReason[reason]}${ms ? `，用时 ${format.duration(ms)}` : ""}。`,
  },
  "",
);

/** The labels in Simplified Chinese. They are model-translated, and no native speaker has reviewed them. */
export const zhCN: Labels = {
  duration: format.duration,
  separator: " · ",

  conversation: {
    name: "对话",
    jumpToLatest: "跳到最新",
    waitingForModel: "正在等待模型",
    stopped: "已停止",
    finished: "智能体已完成",
  },

  topic: {
    thinking: "正在思考",
    thought: "已思考",
    working: "执行任务",
    steps: "执行步骤",
    reasoningDetails: "推理详情",
    reasoningUnavailable: "推理内容不可用",
  },

  toolWords: {
    read: words("读取", "正在读取", "已读取", plural("读取了 # 个文件")),
    edit: words("编辑", "正在编辑", "已编辑", plural("编辑了 # 个文件")),
    write: words("写入", "正在写入", "已写入", plural("写入了 # 个文件")),
    delete: words("删除", "正在删除", "已删除", plural("删除了 # 个文件")),
    move: words("移动", "正在移动", "已移动", plural("移动了 # 个文件")),
    list: words("列出", "正在列出", "已列出", plural("列出了 # 个文件夹")),
    search: words("搜索", "正在搜索", "已搜索", plural("搜索了 # 次")),
    "search-web": words("搜索网页", "正在搜索网页", "已搜索网页", plural("搜索了 # 次网页")),
    execute: words("运行", "正在运行", "已运行", plural("运行了 # 条命令")),
    check: words("查看", "正在查看", "已查看", plural("查看了 # 次输出")),
    stop: words("停止", "正在停止", "已停止", plural("停止了 # 个任务")),
    fetch: words("获取", "正在获取", "已获取", plural("获取了 # 个页面")),
    think: words("考虑", "正在考虑", "已考虑", plural("思考了 # 次")),
    plan: words("更新计划", "正在更新计划", "已更新计划", () => "更新了计划"),
    ask: words("询问", "正在询问", "已询问", plural("询问了 # 次")),
    agent: words("委派", "正在委派", "已委派", plural("委派了 # 个任务")),
    other: words("调用", "正在调用", "已调用", plural("调用了 # 次工具")),
  },

  toolSentence: {
    pending: ({ base }) => `即将${base}`,
    running: ({ active }) => active,
    "awaiting-approval": ({ base }) => `等待批准${base}`,
    succeeded: ({ past }) => past,
    failed: ({ base }) => `未能${base}`,
    denied: ({ base }) => `未获准${base}`,
    cancelled: ({ base }) => `已取消${base}`,
    interrupted: ({ base }) => `已中断${base}`,
  },

  toolStatus: {
    pending: "待处理",
    running: "运行中",
    "awaiting-approval": "等待批准",
    succeeded: "成功",
    failed: "失败",
    denied: "已拒绝",
    cancelled: "已取消",
    interrupted: "已中断",
  },

  toolCount: {
    pending: plural("# 个待处理"),
    running: plural("# 个运行中"),
    "awaiting-approval": plural("# 个等待批准"),
    failed: plural("# 个失败"),
    denied: plural("# 个被拒绝"),
    cancelled: plural("# 个已取消"),
    interrupted: plural("# 个已中断"),
  },

  tool: {
    unnamed: "未知工具",
    lines: plural("# 行"),
    results: plural("# 个结果"),
    arguments: "参数",
    output: "输出",
    error: "错误",
    empty: "（空）",
    exitCode: (code) => `退出码 ${code}`,
    blockedByPolicy: "已被策略阻止",
    truncated: "保存时已截断",
  },

  details: {
    showAll: "显示全部",
    showLess: "收起",
    showMore: "显示更多",
    omitted: plural("还有 # 个字符未显示"),
  },

  approval: {
    title: "请求授权",
    questionTitle: "智能体有一个问题",
    allow: {
      once: () => "允许一次",
      turn: (tool) => `本轮允许 ${tool}`,
      session: (tool) => `本次会话允许 ${tool}`,
      always: (tool) => `始终允许 ${tool}`,
    },
    deny: "拒绝",
    cancel: "取消",
    sending: "正在发送…",
    sendFailed: (message) => `你的回复未能发送${message ? `：${message}` : "。"}`,
    retry: "重试",
    readOnly: "正在等待回复",
    waitsForOthers: "正在等待其他回复",
    revealSecrets: "显示敏感信息",
    hideSecrets: "隐藏敏感信息",
    secret: "[已隐藏]",
    addReason: "添加原因",
    reason: "拒绝的原因",
    edit: "编辑参数",
    editedArguments: "运行时使用的参数",
    invalidJson: (message) => `不是有效的 JSON：${message}`,
    submit: "回答",
    skip: "跳过",
    yes: "是",
    no: "否",
    ownAnswer: "自定义回答",
    review: "查看",
  },

  approvalSentence: {
    read: wantsTo("读取文件"),
    edit: wantsTo("修改文件"),
    delete: wantsTo("删除文件"),
    move: wantsTo("移动文件"),
    search: wantsTo("进行搜索"),
    execute: wantsTo("运行命令"),
    fetch: wantsTo("获取页面"),
    think: wantsTo("继续"),
    agent: wantsTo("启动智能体"),
    other: (tool) => `智能体请求调用 ${tool}`,
  },

  receipt: {
    once: "已允许一次",
    turn: "本轮已允许",
    session: "本次会话已允许",
    always: "已始终允许",
    allowed: "已允许",
    denied: "已拒绝",
    cancelled: "已取消",
    expired: "请求已过期",
    answered: "已回答",
    skipped: "已跳过",
  },

  approvalMethod: {
    auto: "自动批准",
    user: "用户批准",
    session: "会话内已记住",
    always: "始终允许",
    trusted: "受信任的工具",
  },

  risk: {
    safe: "安全",
    low: "低风险",
    medium: "中风险",
    high: "高风险",
    critical: "严重风险",
  },

  endReason,

  notice: {
    info: "提示",
    success: "成功",
    warning: "警告",
    error: "错误",
    cancelled: "已取消",
    compaction: "已总结之前的上下文",
    compacting: "正在总结之前的上下文",
    "compaction-failed": "未能总结之前的上下文",
    retry: "正在重试失败的请求",
    "limit-near": "即将达到用量上限",
    "limit-reached": "已达到用量上限",
    rollback: "已撤回之前的轮次",
    "agent-message": "智能体之间的消息",
    details: "详情",
  },

  plan: {
    title: "计划",
    pending: "待办",
    "in-progress": "进行中",
    completed: "已完成",
    cancelled: "已放弃",
    progress: (done, total) => `已完成 ${number(done)}/${number(total)}`,
  },

  content: {
    sources: plural("# 个来源"),
    file: "文件",
    unknown: "未知项目",
  },

  markdown: {
    copy: "复制",
    copyCode: "复制代码",
    copied: "已复制",
    copyFailed: "复制失败",
    code: "代码",
    table: "表格",
    image: "图片",
    task: "任务",
    footnotes: "脚注",
    footnoteBack: "返回正文",
  },

  chat: {
    retry: "从这条消息重试",
    edit: "编辑消息",
    editedMessage: "编辑后的消息",
    saveEdit: "保存并发送",
    cancelEdit: "取消",
    actionFailed: because("操作未成功。"),
    find: "在对话中查找",
    help: "帮助",
    closeHelp: "关闭帮助",
    helpCommand: "显示快捷键",
    reasoningCommand: "显示调用工具的原因：轮次编号或 all",
  },

  composer: {
    input: "消息",
    placeholder: ({ commands, mentions }) =>
      `输入问题${commands ? "，/ 使用命令" : ""}${mentions ? "，@ 提及" : ""}`,
    send: "发送",
    stop: "停止",
    sendFailed: because("未发送。"),
    commandFailed: because("命令执行失败。"),
    attach: ({ maxFiles, maxBytes, accept }) =>
      `最多添加 ${number(maxFiles)} 个文件，每个不超过 ${size(maxBytes)}${accept ? `（${accept}）` : ""}`,
    remove: (name) => `移除 ${name}`,
    tooMany: (name, maxFiles) => `未添加 ${name}：最多 ${number(maxFiles)} 个文件。`,
    tooLarge: (name, maxBytes) => `未添加 ${name}：大小超过 ${size(maxBytes)}。`,
    wrongType: (name, accept) => `未添加 ${name}：仅支持 ${accept}。`,
    noAttachments: "此处无法添加文件。",
    completion: {
      slash: "命令",
      mention: "提及",
    },
    suggestions: plural("# 条建议"),
    suggestionsFailed: "无法加载建议。",
    status: {
      idle: "空闲",
      thinking: "正在思考",
      "running-tool": "正在运行工具",
      waiting: "等待中",
      error: "出错",
    },
    thinkingLevel: (level) => `思考强度：${level}`,
    mode: {
      normal: "普通",
      insert: "插入",
      visual: "可视",
      command: "命令",
      "operator-pending": "操作符",
      search: "搜索",
      replace: "替换",
    },
    position: (line, column, lineCount) =>
      `行 ${number(line)}/${number(lineCount)}，列 ${number(column)}`,
  },

  toolViews: {
    raw: "原始数据",
    rawArguments: "原始参数",
    added: plural("+#"),
    removed: plural("−#"),
    lineCounts: (added, removed) =>
      [added && `新增 ${number(added)} 行`, removed && `删除 ${number(removed)} 行`]
        .filter(Boolean)
        .join("，"),
    unchanged: plural("# 行未更改"),
    moreLines: plural("还有 # 行未显示"),
    moreResults: plural("还有 # 个结果未显示"),
    earlier: plural("前面 # 个字符未显示"),
    fromLine: plural("从第 # 行开始"),
    created: "新文件",
    deleted: "已删除",
    movedTo: "已移至",
    noDiff: "未提供差异",
    everyMatch: "替换所有匹配项",
    notCompared: "差异过大，无法比较：先显示旧内容，再显示新内容",
    copyOutput: "复制输出",
    prompt: "提示词",
    result: "结果",
    image: "工具返回的图片",
  },

  find: {
    name: "在对话中查找",
    position: (current, total) => `${number(current)} / ${number(total)}`,
    noMatches: "无匹配项",
    previous: "上一个匹配项",
    next: "下一个匹配项",
    expandAll: "全部展开",
    collapseAll: "全部折叠",
    nextFailure: "下一个失败项",
    noFailures: "没有失败项",
    close: "关闭查找",
  },

  footer: {
    copyAnswer: "复制回答",
    summary: "运行摘要",
    unavailable: "无法加载摘要",
    calls: plural("# 次工具调用"),
    tokens: (count) => `${compact(count)} token`,
    cost: format.cost,
  },

  summary: {
    narrative,
    figures: {
      status: "状态",
      model: "模型",
      started: "开始",
      ended: "结束",
      duration: "用时",
      iterations: "迭代次数",
      total: "工具调用",
      executed: "已执行",
      succeeded: "成功",
      failed: "失败",
      successRate: "成功率",
      attempted: "已批准",
      approved: "用户批准",
      autoApproved: "自动批准",
      denied: "已拒绝",
      blocked: "已阻止",
      inputTokens: "输入 token",
      outputTokens: "输出 token",
      totalTokens: "token 总数",
      cacheReadTokens: "缓存读取",
      cacheWriteTokens: "缓存写入",
      cost: "费用",
    },
    number,
    percent: format.percent,
    time: format.time,
    progress: (iterations, maximum) => `${number(iterations)} / ${number(maximum)}`,
    waterfall: "耗时分布",
    spans: {
      thinking: "思考",
      tool: "工具",
      approval: "等待你的回复",
    },
    decisions: "决策",
    source: {
      host: "应用给出的原因",
      arguments: "来自调用参数",
      text: "来自调用前的发言",
    },
    noRationale: "未给出理由",
    alternatives: "还考虑过",
    approval: {
      pending: "已请求授权",
      allowed: "已允许",
      denied: "授权被拒绝",
      cancelled: "请求已取消",
      expired: "请求已过期",
    },
    inSubagent: "在子智能体中",
    showMore: plural("再显示 # 项"),
    copyMarkdown: "将本轮复制为 Markdown",
    problems: {
      noTurns: () => "还没有任何轮次。",
      notANumber: (argument) => `“${argument}”不是轮次编号。请输入整数或 all。`,
      belowOne: (argument) => `轮次从 1 开始计数，没有第 ${argument} 轮。`,
      outOfRange: (argument, count) => `没有第 ${argument} 轮：目前只有 ${number(count)} 轮。`,
    },
  },
};
