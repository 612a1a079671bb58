#include <QRegularExpression>

#include <cmath>

#include "core/common/io/failure.h"
#include "core/common/tables/formats.h"

namespace likeness::tables {
namespace {

constexpr qsizetype kLongestSpecification = 1 << 16;

QRegularExpressionMatch findKeyword(const QString& specification, const QString& keyword) {
    return QRegularExpression("(*ANYCRLF)^[ \t]*" + keyword + "[ \t]*:[ \t]*(\\S*)",
                              QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption)
        .match(specification);
}

/// The columns are the node's number and its coordinates. A GEO file has latitude and longitude, written as
/// degrees.minutes, which are given out as decimal degrees.
class TsplibSource : public TableSource {
public:
    TsplibSource(Table table, bool geographic) : TableSource(std::move(table)), geographic_(geographic) {
        const QStringList names{"node", geographic ? "latitude" : "x", geographic ? "longitude" : "y", "z"};
        for (int column = 0; column < columnCount(); ++column) columns[column] = {names[column], true};
    }

    QString text(std::size_t row, int column) const override {
        const QString written = TableSource::text(row, column);
        return geographic_ && column > 0 ? QString::number(inDegrees(written.toDouble())) : written;
    }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token& stop) const override {
        std::vector<double> values = TableSource::numbers(chosen, stop);
        for (std::size_t at = 0; geographic_ && at < values.size(); ++at) values[at] = inDegrees(values[at]);
        return values;
    }

private:
    static double inDegrees(double value) { return value + (value - std::trunc(value)) * 40 / 60; }

    bool geographic_;
};

}  // namespace

bool isTsplib(const QByteArray& text) {
    const QString top = QString::fromLatin1(text.left(kLongestSpecification));
    return top.contains("NODE_COORD_SECTION") || findKeyword(top, "EDGE_WEIGHT_TYPE").hasMatch();
}

std::unique_ptr<PointSource> openTsplib(const QByteArray& text, const QString& path,
                                        const std::stop_token& stop) {
    qsizetype section = text.indexOf("NODE_COORD_SECTION");
    if (section < 0) section = text.indexOf("DISPLAY_DATA_SECTION");
    if (section < 0)
        throw io::Failure(
            QObject::tr("%1 holds no coordinates: this TSPLIB file has no NODE_COORD_SECTION.").arg(path));
    const QString specification = QString::fromLatin1(text.left(std::min(section, kLongestSpecification)));

    // The section runs to the next keyword. Blank lines stand in for what is above it, to keep line numbers.
    const std::string_view all(text.constData(), text.size());
    const int sectionLine = countLineEnds(all.substr(0, section)) + 1;
    const std::size_t start = std::min(all.find_first_of("\r\n", section), all.size());
    std::size_t end = all.size();
    RecordReader reader(all.substr(start), kWhitespace);
    for (Record record; end == all.size() && reader.next(record);) {
        if (record.width() > 0 && (record.cells[0].bytes == "EOF" || record.raw.find("_SECTION") != all.npos))
            end = record.raw.data() - all.data();
    }
    Table table(
        QByteArray(sectionLine - 1, '\n').append(all.data() + start, static_cast<qsizetype>(end - start)),
        path, TextHeader::None, stop);

    if (table.columnCount() < 3 || table.columnCount() > 4 || !table.header().isEmpty())
        throw io::Failure(QObject::tr("%1, line %2: a node needs its number and two or three coordinates.")
                              .arg(path, QString::number(sectionLine + 1)));
    const QString dimension = findKeyword(specification, "DIMENSION").captured(1);
    if (!dimension.isEmpty() && dimension.toInt() != table.rowCount())
        throw io::Failure(QObject::tr("%1, line %2: the nodes end after %3, but DIMENSION says %4.")
                              .arg(path, QString::number(table.line(table.rowCount() - 1)),
                                   QString::number(table.rowCount()), dimension.left(40)));
    return std::make_unique<TsplibSource>(
        std::move(table), findKeyword(specification, "EDGE_WEIGHT_TYPE").captured(1) == "GEO");
}

}  // namespace likeness::tables
