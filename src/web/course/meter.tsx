import type { VNode } from 'preact';
import type { Messages } from '../../i18n/messages.ts';
import { type CourseProgress, courseSummary } from '../../play/course/progress.ts';
import './meter.css';

/** A bar for each level, which is as high as its stars. */
export function CourseMeter({
  messages,
  progress,
}: {
  messages: Messages;
  progress: CourseProgress;
}): VNode {
  return (
    <span class="course-meter">
      <b>{courseSummary(messages, progress)}</b>
      <span aria-hidden="true">
        {progress.levels.map(({ level, stars }) => (
          <i key={level} style={{ '--stars': stars }} />
        ))}
      </span>
    </span>
  );
}
