"use client";

import { Component, type ReactNode } from "react";

type BoundaryProps = {
  /** What is being drawn. When it changes, drawing is tried again. */
  subject: unknown;
  fallback: () => ReactNode;
  children: ReactNode;
};

type BoundaryState = { failed: boolean; subject: unknown };

/** Keeps a renderer that throws from taking anything else with it. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state = { failed: false, subject: this.props.subject };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  static getDerivedStateFromProps({ subject }: BoundaryProps, state: BoundaryState) {
    return subject === state.subject ? null : { failed: false, subject };
  }

  override render() {
    return this.state.failed ? this.props.fallback() : this.props.children;
  }
}
