export const FLOOR = { id: "floor", name: "floor", page: "page/" };

export const STEPFOLD = [
  { id: "store", name: "Stepfold, store", path: "store", page: "page/" },
  { id: "prop", name: "Stepfold, `turns` prop", path: "prop", page: "page/" },
];

export const PEERS = [
  { id: "streamdown", name: "streamdown", page: "peers/" },
  { id: "assistant", name: "assistant-ui", page: "peers/" },
  { id: "assistantVirtual", name: "assistant-ui, virtualised", page: "peers/" },
  { id: "antDesign", name: "Ant Design X", page: "peers/" },
];
