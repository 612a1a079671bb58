#include <QFile>
#include <QFileInfo>
#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>

#include "core/common/io/failure.h"
#include "core/common/tables/formats.h"

namespace likeness::tables {
namespace {

constexpr char kNpyMagic[] = "\x93NUMPY";
constexpr qint64 kLongestNpyHeader = 1 << 16;
constexpr std::size_t kMostNpyColumns = 1 << 20;
constexpr std::size_t kMostNpyValues = 1'000'000'000;

using ElementReader = double (*)(const uchar*, bool swapped);

template <class Element>
double readElement(const uchar* at, bool swapped) {
    std::array<uchar, sizeof(Element)> bytes;
    std::memcpy(bytes.data(), at, bytes.size());
    if (swapped) std::reverse(bytes.begin(), bytes.end());
    return static_cast<double>(std::bit_cast<Element>(bytes));
}

ElementReader elementReader(const QString& type) {
    static const std::map<QString, ElementReader> readers{
        {"f2", readElement<qfloat16>}, {"f4", readElement<float>},   {"f8", readElement<double>},
        {"i1", readElement<qint8>},    {"i2", readElement<qint16>},  {"i4", readElement<qint32>},
        {"i8", readElement<qint64>},   {"u1", readElement<quint8>},  {"u2", readElement<quint16>},
        {"u4", readElement<quint32>},  {"u8", readElement<quint64>}, {"b1", readElement<quint8>}};
    const auto found = readers.find(type);
    return found == readers.end() ? nullptr : found->second;
}

/// NumPy's array format, versions 1 to 3: a Python dictionary of the type, order and shape, then the values.
class NpySource : public PointSource {
public:
    explicit NpySource(const QString& file) : file_(file) {
        path = file;
        if (file_.open(QIODevice::ReadOnly)) values_ = file_.map(0, file_.size());
        if (!values_) refuse(file_.errorString());
        if (file_.size() < 12) refuse(QObject::tr("the file is cut short."));
        const int version = values_[6];
        if (version < 1 || version > 3)
            refuse(QObject::tr("version %1 of the format is unknown.").arg(version));
        const qint64 start = version == 1 ? 10 : 12;
        const qint64 length =
            version == 1 ? qFromLittleEndian<quint16>(values_ + 8) : qFromLittleEndian<quint32>(values_ + 8);
        if (length > kLongestNpyHeader || start + length > file_.size())
            refuse(QObject::tr("its header is damaged."));
        const QString header = QString::fromLatin1(reinterpret_cast<const char*>(values_ + start), length);
        values_ += start + length;
        readType(header);
        readShape(header, file_.size() - start - length);
    }

    QString text(std::size_t row, int column) const override {
        return QString::number(value(row, column), 'g', 12);
    }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token& stop) const override {
        std::vector<double> values;
        values.reserve(rowCount * chosen.size());
        for (std::size_t row = 0; row < rowCount; ++row) {
            if (row % 65536 == 0) stopIfAsked(stop);
            for (const int column : chosen) {
                const double number = value(row, column);
                if (!std::isfinite(number))
                    throw io::Failure(QObject::tr("%1, %2: column %3 is %4, not a finite number.")
                                          .arg(path, place(row), QString::number(column + 1),
                                               std::isnan(number) ? "NaN" : QObject::tr("infinite")));
                values.push_back(number);
            }
        }
        return values;
    }

    QString place(std::size_t row) const override { return QObject::tr("row %1 (from 0)").arg(row); }

private:
    void readType(const QString& header) {
        const auto type =
            QRegularExpression(R"(['"]descr['"]\s*:\s*['"]([<>|=]?)(\w(\d))['"])").match(header);
        read_ = elementReader(type.captured(2));
        if (!read_)
            refuse(
                QObject::tr("the array must hold plain integers or floats, not records, objects, "
                            "text or complex numbers."));
        swapped_ = type.captured(1) == (std::endian::native == std::endian::little ? ">" : "<");
        elementBytes_ = type.captured(3).toUInt();
    }

    void readShape(const QString& header, std::size_t bytes) {
        const auto order = QRegularExpression(R"(['"]fortran_order['"]\s*:\s*(True|False))").match(header);
        if (!order.hasMatch()) refuse(QObject::tr("its header is damaged."));
        const auto shape =
            QRegularExpression(R"(['"]shape['"]\s*:\s*\(\s*(\d{1,15})L?\s*,\s*(\d{0,15})L?\s*,?\s*\))")
                .match(header);
        if (!shape.hasMatch()) refuse(QObject::tr("the array must have the shape (points, dimensions)."));
        rowCount = shape.captured(1).toULongLong();
        const std::size_t width = shape.captured(2).isEmpty() ? 1 : shape.captured(2).toULongLong();
        if (rowCount == 0 || width == 0) refuse(QObject::tr("the array is empty."));
        if (rowCount > bytes / elementBytes_ / width) refuse(QObject::tr("the file is cut short."));
        if (width > kMostNpyColumns || rowCount * width > kMostNpyValues)
            refuse(QObject::tr("the limit is a million columns and a billion values."));
        columns.resize(width);
        const bool byColumn = order.captured(1) == "True";
        rowStep_ = elementBytes_ * (byColumn ? 1 : width);
        columnStep_ = elementBytes_ * (byColumn ? rowCount : 1);
    }

    double value(std::size_t row, int column) const {
        return read_(values_ + row * rowStep_ + column * columnStep_, swapped_);
    }

    [[noreturn]] void refuse(const QString& cause) const {
        throw io::Failure(QObject::tr("Cannot read %1: %2").arg(path, cause));
    }

    QFile file_;
    const uchar* values_ = nullptr;
    ElementReader read_ = nullptr;
    bool swapped_ = false;
    std::size_t elementBytes_ = 0;
    std::size_t rowStep_ = 0;
    std::size_t columnStep_ = 0;
};

}  // namespace

bool isNpy(const QString& path) {
    QFile file(path);  // peeking into a pipe would eat its first rows
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(6) == kNpyMagic;
}

std::unique_ptr<PointSource> openNpy(const QString& path) {
    return std::make_unique<NpySource>(path);
}

}  // namespace likeness::tables
