#pragma once

#include "core/learn/item_rows.h"

namespace likeness::lessons {

/// A text file of items: a table, or a plain list with one name a line.
class ItemFile {
public:
    /// `path` stands for the file in messages, and its ending tells a spreadsheet's file from a typed one.
    /// Throws io::Failure.
    ItemFile(QByteArray text, QString path);
    explicit ItemFile(const QString& path) : ItemFile(tables::readText(path), path) {}

    /// The first line, where nothing shows whether it is a header or an item. Then the user has to say.
    const QString& doubtfulLine() const { return doubtfulLine_; }
    /// Has no effect on a table with numbers, which show where the header is.
    void setHeader(bool present);

    int size() const;
    /// Null for a plain list.
    const tables::Table* table() const { return table_ ? &*table_ : nullptr; }
    /// A plain list ignores `columns`. Throws io::Failure.
    ItemRows rows(const ItemColumns& columns) const;

private:
    QByteArray text_;
    QString path_;
    std::optional<tables::Table> table_;
    QStringList lines_;
    bool listHasHeader_ = false;
    QString doubtfulLine_;
};

}  // namespace likeness::lessons
