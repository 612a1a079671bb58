#include "ui/slides/svg_recorder.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>

#include "ui/slides/sheet.h"

namespace likeness::ui::slides {
namespace {

QString shortNumber(double value) {
    return QString::number(std::round(value * 10) / 10, 'g', 7);
}

QString cssColour(const QColor& colour) {
    return colour.name() + (colour.alpha() < 255 ? QString("%1").arg(colour.alpha(), 2, 16, QChar('0')) : "");
}

QString pathData(const QPainterPath& path) {
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += QChar("MLC "[element.type]) + shortNumber(element.x) + ' ' + shortNumber(element.y);
    }
    return data;
}

}  // namespace

class SvgRecorder::Engine : public QPaintEngine {
public:
    Engine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { addPath(path, true); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode != PolylineMode) path.closeSubpath();
        addPath(path, mode != PolylineMode);
    }

    void drawLines(const QLineF* lines, int count) override {
        QPainterPath path;
        for (const QLineF& line : QList(lines, lines + count)) {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
        addPath(path, false);
    }

    void drawEllipse(const QRectF& box) override {
        if (box.width() != box.height()) return QPaintEngine::drawEllipse(box);
        const QRectF shown = state->transform().mapRect(box);
        elements << QString("<circle class=%1 cx=%2 cy=%3 r=%4 />")
                        .arg(classOf(fillStyle(true) + strokeStyle()), shortNumber(shown.center().x()),
                             shortNumber(shown.center().y()), shortNumber(shown.width() / 2));
    }

    /// The text keeps its width in whichever font the browser has.
    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        if (item.text().trimmed().isEmpty()) return;
        const QFontInfo font(item.font());
        const QString style =
            QString("fill:%1;font-size:%2px;font-weight:%3;")
                .arg(cssColour(state->pen().color()), shortNumber(font.pixelSize() * scale()))
                .arg(item.font().weight());
        const QPointF at = state->transform().map(origin);
        elements << QString("<text class=%1 x=%2 y=%3 textLength=%4>%5</text>")
                        .arg(classOf(style), shortNumber(at.x()), shortNumber(at.y()),
                             shortNumber(item.width() * scale()), item.text().toHtmlEscaped());
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(box, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        const QRectF shown = state->transform().mapRect(box);
        const int number = numberOf(part.toRect() == image.rect() ? image : image.copy(part.toRect()));
        elements << QString("<use class=%1 href=#i%2 transform='matrix(%3 0 0 %4 %5 %6)'/>")
                        .arg(classOf({}), QString::number(number), shortNumber(shown.width()),
                             shortNumber(shown.height()), shortNumber(shown.x()), shortNumber(shown.y()));
    }

    QStringList elements;
    QString styles;
    QString images;

private:
    double scale() const { return std::sqrt(std::abs(state->transform().determinant())); }

    QString fillStyle(bool filled) const {
        const QBrush brush = state->brush();
        return "fill:" + (filled && brush.style() != Qt::NoBrush ? cssColour(brush.color()) : "none") + ';';
    }

    QString strokeStyle() const {
        const QPen pen = state->pen();
        if (pen.style() == Qt::NoPen) return {};
        const double width = pen.isCosmetic() ? std::max(1.0, pen.widthF()) : pen.widthF() * scale();
        QString style = QString("stroke:%1;stroke-width:%2;").arg(cssColour(pen.color()), shortNumber(width));
        if (pen.capStyle() == Qt::RoundCap) style += "stroke-linecap:round;";
        QStringList dashes;
        for (const double dash : pen.dashPattern()) dashes << shortNumber(dash * width);
        return dashes.isEmpty() ? style : style + "stroke-dasharray:" + dashes.join(' ') + ';';
    }

    QString classOf(QString style) {
        if (state->opacity() < 1) style += QString("opacity:%1").arg(state->opacity());
        QString& name = classes_[style];
        if (name.isEmpty()) {
            name = 's' + QString::number(classes_.size());
            styles += QString(".%1{%2}\n").arg(name, style);
        }
        return name;
    }

    void addPath(const QPainterPath& path, bool filled) {
        if (path.isEmpty()) return;
        const QString rule = filled && path.fillRule() == Qt::OddEvenFill ? "fill-rule:evenodd;" : "";
        elements << QString("<path class=%1 d='%2'/>")
                        .arg(classOf(fillStyle(filled) + rule + strokeStyle()),
                             pathData(state->transform().map(path)));
    }

    /// Each image is defined as a unit square, which a <use> stretches.
    int numberOf(const QImage& image) {
        const std::size_t content = qHashBits(image.constBits(), image.sizeInBytes(), image.width());
        if (const auto known = imageNumbers_.constFind(content); known != imageNumbers_.cend()) return *known;
        QBuffer encoded;
        image.save(&encoded, "WEBP", 85);
        const auto number = static_cast<int>(imageNumbers_.size());
        images += QString(
                      "<image id=i%1 width=1 height=1 preserveAspectRatio=none "
                      "href='data:image/webp;base64,%2'/>\n")
                      .arg(QString::number(number), encoded.data().toBase64());
        return imageNumbers_[content] = number;
    }

    QHash<QString, QString> classes_;
    QHash<std::size_t, int> imageNumbers_;
};

SvgRecorder::SvgRecorder() : engine_(std::make_unique<Engine>()) {}

SvgRecorder::~SvgRecorder() = default;

QStringList SvgRecorder::takeElements() {
    return std::exchange(engine_->elements, {});
}

QString SvgRecorder::styles() const {
    return engine_->styles;
}

QString SvgRecorder::images() const {
    return engine_->images;
}

QPaintEngine* SvgRecorder::paintEngine() const {
    return engine_.get();
}

int SvgRecorder::metric(PaintDeviceMetric metric) const {
    static const int resolution = screenResolution();
    switch (metric) {
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return resolution;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 1 << 12;  // the size and the colours, which limit nothing here
    }
}

}  // namespace likeness::ui::slides
