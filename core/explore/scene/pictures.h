#pragma once

#include <QCache>
#include <QImage>
#include <QMutex>

#include <functional>

namespace likeness::explore {

/// Square thumbnails of P's rows, kept for reuse. Any thread may ask.
class Pictures {
public:
    explicit Pictures(std::function<QImage(int row)> source) : source_(std::move(source)) {}

    /// May read from disk, so not for the GUI thread. Null where the row has no picture.
    QImage load(std::size_t row) const;
    /// Null unless load() has fetched it.
    QImage cached(std::size_t row) const;

private:
    static constexpr int kMostKept = 2000;

    std::function<QImage(int)> source_;
    mutable QMutex mutex_;
    mutable QCache<std::size_t, QImage> cache_{kMostKept};
};

}  // namespace likeness::explore
