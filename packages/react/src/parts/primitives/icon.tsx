import type { IconKey } from "@stepfold/core";
import {
  Ban,
  Bot,
  Brain,
  CircleCheck,
  CircleX,
  Clock,
  FileText,
  FolderInput,
  Globe,
  Infinity as Endless,
  Info,
  List,
  Pencil,
  Search,
  ShieldCheck,
  ShieldQuestionMark,
  SquareTerminal,
  Trash2,
  TriangleAlert,
  UserCheck,
  Wrench,
  Zap,
  type LucideIcon,
} from "lucide-react";
import { Glyph } from "../../markdown/glyph.tsx";

const ICONS: Record<IconKey, LucideIcon> = {
  brain: Brain,
  wrench: Wrench,
  "question-mark": ShieldQuestionMark,
  check: CircleCheck,
  cross: CircleX,
  triangle: TriangleAlert,
  info: Info,
  slash: Ban,
  file: FileText,
  pencil: Pencil,
  trash: Trash2,
  move: FolderInput,
  search: Search,
  terminal: SquareTerminal,
  globe: Globe,
  list: List,
  bot: Bot,
  bolt: Zap,
  "user-check": UserCheck,
  clock: Clock,
  infinity: Endless,
  "shield-check": ShieldCheck,
};

export function Icon({ of, className = "" }: { of: IconKey | LucideIcon; className?: string }) {
  const drawing = typeof of === "string" ? { of: ICONS[of] ?? Wrench, name: of } : { of };
  return <Glyph {...drawing} className={`sf-icon ${className}`.trim()} />;
}
