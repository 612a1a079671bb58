#pragma once

namespace likeness::ui::explore {

/// Marks the calling worker thread as one that waits for its turn. Linux otherwise lets a worker that has
/// just been woken interrupt the thread that woke it, which here is about to repaint the window.
void yieldToTheWindow();

}  // namespace likeness::ui::explore
