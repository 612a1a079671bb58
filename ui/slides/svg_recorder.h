#pragma once

#include <QHash>
#include <QImage>
#include <QPaintDevice>

#include <memory>

namespace likeness::ui::slides {

/// A surface that turns what is painted on it into SVG elements. Unlike QSvgGenerator it states each style
/// and each image once, and the same stroke always gives the same element, so that the hundreds of pictures
/// of a run can share nearly all of theirs. It does not clip.
class SvgRecorder : public QPaintDevice {
public:
    SvgRecorder();
    ~SvgRecorder() override;

    /// The elements that were painted since the last call.
    QStringList takeElements();
    /// The CSS rules and the <image> definitions that all elements so far refer to.
    QString styles() const;
    QString images() const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;
    std::unique_ptr<Engine> engine_;
};

}  // namespace likeness::ui::slides
