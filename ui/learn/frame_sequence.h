#pragma once

#include "ui/learn/slide_painter.h"

namespace likeness::ui::learn {

/// How exported figures look. They all have one size, whatever the window's.
struct FigureStyle {
    static constexpr QSize kSize{1120, 630};

    QFont font;
    QPalette palette;
};

/// As PNG, or as SVG where the path ends in .svg. Safe off the GUI thread. Throws io::Failure.
void saveSlide(const QString& path, const Frame& frame, ItemPainter& art, const FigureStyle& style);

constexpr int kMostFrames = 600;

/// Writes frame-0001.png and onwards into a new folder below `parent`, and returns that folder. A run of more
/// than kMostFrames steps is sampled evenly. `progress` gets the frames done and their total.
QString saveFrameSequence(const QString& parent, const SharedRecording& recording, bool truthShown,
                          const FigureStyle& style, const std::function<void(int, int)>& progress,
                          const std::stop_token& stop);

}  // namespace likeness::ui::learn
