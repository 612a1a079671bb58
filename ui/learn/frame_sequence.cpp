#include "ui/learn/frame_sequence.h"

#include <QDir>

#include "core/common/io/failure.h"
#include "ui/common/figure_export.h"
#include "ui/learn/slide.h"

namespace likeness::ui::learn {
namespace {

QDir makeFramesFolder(const QDir& parent) {
    QString name = "frames";
    for (int number = 2; parent.exists(name); ++number) name = QString("frames-%1").arg(number);
    if (!parent.mkdir(name))
        throw io::Failure(QObject::tr("Cannot create a folder in %1.").arg(parent.path()));
    return parent.filePath(name);
}

}  // namespace

void saveSlide(const QString& path, const Frame& frame, ItemPainter& art, const FigureStyle& style) {
    saveFigure(path, FigureStyle::kSize, [&](QPainter& painter) {
        painter.setFont(style.font);
        paintSlide(painter, QRectF({}, FigureStyle::kSize), frame, art, style.palette);
    });
}

QString saveFrameSequence(const QString& parent, const SharedRecording& recording, bool truthShown,
                          const FigureStyle& style, const std::function<void(int, int)>& progress,
                          const std::stop_token& stop) {
    const QDir folder = makeFramesFolder(parent);
    const int count = std::min(kMostFrames, recording->lastStep() + 1);
    ItemPainter art(recording->items());
    for (int index = 0; index < count && !stop.stop_requested(); ++index) {
        const auto step =
            static_cast<int>(static_cast<qint64>(index) * recording->lastStep() / std::max(1, count - 1));
        saveSlide(folder.filePath(QString::asprintf("frame-%04d.png", index + 1)),
                  {recording, step, truthShown, Frame::Page::Picture}, art, style);
        progress(index + 1, count);
    }
    return folder.path();
}

}  // namespace likeness::ui::learn
