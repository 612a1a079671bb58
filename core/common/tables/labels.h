#pragma once

#include <QString>

#include <string>
#include <vector>

namespace likeness::tables {

/// A name for each of millions of rows, in a fraction of a QStringList's memory.
class Labels {
public:
    void append(const QString& label) {
        bytes_ += label.toStdString();
        ends_.push_back(bytes_.size());
    }

    bool empty() const { return ends_.empty(); }
    std::size_t size() const { return ends_.size(); }

    /// Empty past the end.
    QString operator[](std::size_t row) const {
        if (row >= ends_.size()) return {};
        const std::size_t start = row == 0 ? 0 : ends_[row - 1];
        return QString::fromUtf8(bytes_.data() + start, static_cast<qsizetype>(ends_[row] - start));
    }

private:
    std::string bytes_;
    std::vector<std::size_t> ends_;
};

}  // namespace likeness::tables
