import type { VNode } from 'preact';

/** A form's validation error, if it has one. */
export function ErrorText({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}
