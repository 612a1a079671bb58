#pragma once

#include <QByteArray>

#include "core/common/tables/point_source.h"
#include "core/common/tables/table.h"

/// The readers behind openPointSource(). Each gives at least one row, or throws io::Failure.
namespace likeness::tables {

class TableSource : public PointSource {
public:
    explicit TableSource(Table table);

    QString text(std::size_t row, int column) const override;
    std::vector<double> numbers(const std::vector<int>& chosen, const std::stop_token& stop) const override;
    QString place(std::size_t row) const override;

private:
    Table table_;
};

bool isTsplib(const QByteArray& text);
std::unique_ptr<PointSource> openTsplib(const QByteArray& text, const QString& path,
                                        const std::stop_token& stop);

std::unique_ptr<PointSource> openGeoJson(const QByteArray& text, const QString& path);

bool isNpy(const QString& path);
std::unique_ptr<PointSource> openNpy(const QString& path);

}  // namespace likeness::tables
