#include "core/explore/places/other_columns.h"

#include <QRegularExpression>

#include <algorithm>

#include "core/common/io/failure.h"
#include "core/common/tables/columns.h"

namespace likeness::explore {
namespace {

constexpr int kLongestShownCell = 80;

/// The columns of a saved scene.
class StoredSource : public tables::PointSource {
public:
    StoredSource(std::vector<OtherColumns::Stored> stored, std::size_t rows) : stored_(std::move(stored)) {
        path = "P";
        rowCount = rows;
        for (const OtherColumns::Stored& column : stored_) columns.push_back({column.name, column.numeric});
    }

    QString text(std::size_t row, int column) const override { return stored_[column].cells[row]; }
    QString place(std::size_t row) const override { return QObject::tr("row %1").arg(row); }

    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token&) const override {
        throw io::Failure(QObject::tr("A scene does not record the decimal mark of “%1”. Open the data's own "
                                      "file to compare its numbers.")
                              .arg(columns[chosen[0]].name));
    }

private:
    std::vector<OtherColumns::Stored> stored_;
};

}  // namespace

OtherColumns::OtherColumns(std::shared_ptr<const tables::PointSource> source,
                           const std::vector<int>& coordinates, int labelColumn) {
    for (int column = 0; column < source->columnCount(); ++column) {
        const auto& [name, numeric] = source->columns[column];
        if ((name.isEmpty() && numeric) || column == labelColumn ||
            std::ranges::count(coordinates, column) > 0)
            continue;
        columns_.push_back(column);
        names_ << tables::columnTitle(*source, column);
    }
    if (!columns_.empty()) source_ = std::move(source);
}

OtherColumns::OtherColumns(std::vector<Stored> columns, std::size_t rowCount)
    : OtherColumns(std::make_shared<StoredSource>(std::move(columns), rowCount), {}, -1) {}

QString OtherColumns::text(std::size_t row, int at) const {
    return row < source_->rowCount ? source_->text(row, columns_[at]) : QString();
}

QVariantList OtherColumns::values(std::size_t row) const {
    static const QRegularExpression plain(R"(^-?(0|[1-9]\d{0,14})(\.\d+)?$)");
    QVariantList cells;
    for (int at = 0; at < size(); ++at) {
        const QString cell = text(row, at);
        if (!isNumeric(at) || !plain.match(cell).hasMatch())
            cells << (cell.isEmpty() ? QVariant() : QVariant(cell));
        else
            cells << (cell.contains(u'.') ? QVariant(cell.toDouble()) : QVariant(cell.toLongLong()));
    }
    return cells;
}

QStringList OtherColumns::describe(std::size_t row) const {
    QStringList lines;
    for (int at = 0; at < size(); ++at)
        if (const QString cell = text(row, at); !cell.isEmpty())
            lines << (names_[at] + ": " + cell.left(kLongestShownCell)).simplified();
    return lines;
}

QStringList OtherColumns::appendedTo(QStringList header) const {
    for (QString name : names_) {
        while (header.contains(name, Qt::CaseInsensitive)) name.prepend("data_");
        header << name;
    }
    return header;
}

}  // namespace likeness::explore
