#include "ui/common/figure_export.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/common/io/files.h"

namespace likeness::ui {

void saveFigure(const QString& path, QSize size, const std::function<void(QPainter&)>& paint) {
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paint(painter);
    };
    QImage image(size * 2, QImage::Format_ARGB32_Premultiplied);
    io::saveFile(path, [&](QIODevice& file) {
        if (path.endsWith(".svg", Qt::CaseInsensitive)) {
            QBuffer text;
            QSvgGenerator svg;
            svg.setOutputDevice(&text);
            svg.setTitle("Likeness");
            svg.setResolution(image.logicalDpiX());  // so that text is as large as on the screen
            svg.setSize(size);
            svg.setViewBox(QRect(QPoint(), size));
            paintOn(svg);
            // Qt names the font as this system does, and a viewer without it would fall back to a serif.
            static const QRegularExpression family(R"(font-family="[^"]*\K")");
            file.write(QString::fromUtf8(text.data()).replace(family, ", sans-serif\"").toUtf8());
        } else {
            image.setDevicePixelRatio(2);
            image.fill(Qt::transparent);
            paintOn(image);
            image.save(&file, "PNG");
        }
    });
}

}  // namespace likeness::ui
