#include "core/learn/item_file.h"

#include <QRegularExpression>

#include "core/common/io/failure.h"

namespace likeness::lessons {
namespace {

/// Names may hold a comma or a number, but in a table most lines do.
bool isTabular(const QStringList& lines) {
    for (const QChar separator : {u'\t', u';', u',', u'|'})
        if (2 * std::ranges::count_if(lines, [&](const QString& line) { return line.contains(separator); }) >
            lines.size())
            return true;
    static const QRegularExpression number(R"((^|\s)[-+]?\d+([.,]\d+)*([eE][-+]?\d+)?(\s|$))");
    return lines.size() > 1 && std::all_of(lines.begin() + 1, lines.end(),
                                           [](const QString& line) { return line.contains(number); });
}

/// A spreadsheet puts a cell in quotes where it holds a comma or a quote.
QString unquoted(const QString& line) {
    const bool quoted = line.size() > 1 && line.startsWith('"') && line.endsWith('"');
    return quoted ? line.mid(1, line.size() - 2).replace("\"\"", "\"") : line;
}

bool hasNumbers(const tables::Table& table) {
    for (int column = 0; column < table.columnCount(); ++column)
        if (table.isNumeric(column)) return true;
    return false;
}

}  // namespace

ItemFile::ItemFile(QByteArray text, QString path) : text_(std::move(text)), path_(std::move(path)) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    const QStringList typed = QString::fromUtf8(text_).trimmed().split(lineEnd);
    for (const QString& line : typed)
        if (const QString name = line.trimmed(); !name.isEmpty() && !name.startsWith("# ")) lines_ << name;

    // The table's reader also has the messages for a file that is empty or no text.
    if (lines_.isEmpty() || !text_.isValidUtf8() || text_.contains('\0') || isTabular(lines_)) {
        lines_.clear();
        table_.emplace(text_, path_);
        if (!hasNumbers(*table_) && std::ranges::none_of(table_->header(), namesAColumn))
            doubtfulLine_ = table_->header().join(", ");
        return;
    }
    for (QString& line : lines_) line = unquoted(line).simplified();
    listHasHeader_ = lines_.size() > 1 && namesAColumn(lines_.first());
    const bool fromSpreadsheet =
        path_.endsWith(".csv", Qt::CaseInsensitive) || path_.endsWith(".tsv", Qt::CaseInsensitive);
    const auto isBlank = [&](int line) { return typed.value(line).trimmed().isEmpty(); };
    const bool likeATitle = lines_.first().endsWith(':') ||
                            (typed.first().simplified() == lines_.first() && isBlank(1) && !isBlank(3));
    if (!listHasHeader_ && lines_.size() > 1 && (fromSpreadsheet || likeATitle))
        doubtfulLine_ = lines_.first();
}

void ItemFile::setHeader(bool present) {
    doubtfulLine_.clear();
    listHasHeader_ = present;
    if (table_)
        table_ =
            tables::Table(text_, path_, present ? tables::TextHeader::FirstRow : tables::TextHeader::None);
}

int ItemFile::size() const {
    return table_ ? table_->rowCount() : static_cast<int>(lines_.size()) - (listHasHeader_ ? 1 : 0);
}

ItemRows ItemFile::rows(const ItemColumns& columns) const {
    if (size() == 0) throw io::Failure(QObject::tr("%1 has no items below its header.").arg(path_));
    return table_ ? readItemRows(*table_, columns, path_) : ItemRows{lines_.mid(listHasHeader_ ? 1 : 0)};
}

}  // namespace likeness::lessons
