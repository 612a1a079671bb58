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
#include "core/common/io/system.h"
#include "core/common/tables/formats.h"

namespace likeness::tables {
namespace {

constexpr char kNpyMagic[] = "\x93NUMPY";
constexpr qint64 kLongestNpyHeader = 1 << 16;
constexpr std::size_t kMostNpyColumns = 1 << 20;
constexpr std::size_t kMostNpyValues = 1'000'000'000;

constexpr std::size_t kValuesInABatch = 1 << 13;

/// Reads `count` elements that lie `step` bytes apart into every `stride`th number of `numbers`.
using ElementReader = void (*)(const uchar* at, std::size_t step, bool swapped, std::size_t count,
                               double* numbers, std::size_t stride);

template <class Element>
void readElements(const uchar* at, std::size_t step, bool swapped, std::size_t count, double* numbers,
                  std::size_t stride) {
    for (std::size_t done = 0; done < count; ++done) {
        std::array<uchar, sizeof(Element)> bytes;
        std::memcpy(bytes.data(), at + done * step, bytes.size());
        if (swapped) std::reverse(bytes.begin(), bytes.end());
        numbers[done * stride] = static_cast<double>(std::bit_cast<Element>(bytes));
    }
}

ElementReader elementReader(const QString& type) {
    static const std::map<QString, ElementReader> readers{
        {"f2", readElements<qfloat16>}, {"f4", readElements<float>},   {"f8", readElements<double>},
        {"i1", readElements<qint8>},    {"i2", readElements<qint16>},  {"i4", readElements<qint32>},
        {"i8", readElements<qint64>},   {"u1", readElements<quint8>},  {"u2", readElements<quint16>},
        {"u4", readElements<quint32>},  {"u8", readElements<quint64>}, {"b1", readElements<quint8>}};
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
        double value = 0;
        read_(elementAt(row, column), 0, swapped_, 1, &value, 0);
        return QString::number(value, 'g', 12);
    }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token& stop) const override {
        std::vector<double> values;
        values.reserve(rowCount * chosen.size());
        io::preferLargePages(values.data(), values.capacity() * sizeof(double));
        // A batch at a time, so that it is checked while it is in the cache.
        const std::size_t batch = kValuesInABatch / std::max<std::size_t>(1, chosen.size()) + 1;
        for (std::size_t first = 0; first < rowCount; first += batch) {
            stopIfAsked(stop);
            const std::size_t rows = std::min(batch, rowCount - first), start = values.size();
            values.resize(start + rows * chosen.size());
            for (std::size_t at = 0; at < chosen.size(); ++at)
                read_(elementAt(first, chosen[at]), rowStep_, swapped_, rows, &values[start + at],
                      chosen.size());
            const auto bad = std::find_if_not(values.begin() + start, values.end(),
                                              [](double number) { return std::isfinite(number); });
            if (const std::size_t at = bad - values.begin(); bad != values.end())
                throw io::Failure(QObject::tr("%1, %2: column %3 is %4, not a finite number.")
                                      .arg(path, place(at / chosen.size()),
                                           QString::number(chosen[at % chosen.size()] + 1),
                                           std::isnan(*bad) ? "NaN" : QObject::tr("infinite")));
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

    const uchar* elementAt(std::size_t row, int column) const {
        return values_ + row * rowStep_ + column * columnStep_;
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
