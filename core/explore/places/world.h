#pragma once

#include <array>
#include <memory>

#include "core/common/tables/point_source.h"
#include "core/search/point_set.h"

namespace likeness::explore {

struct Town {
    QString name;
    /// Keys of Regions.
    QString country, state;
    qint64 population = 0;
    std::array<double, 2> position{};
    /// In ASCII, in other languages and from other times, as they stand in the World's file.
    std::string_view otherNames;

    QStringList allNames() const;
    bool liesIn(const QStringList& regions) const {
        return regions.contains(country) || regions.contains(state);
    }
    /// "Brugge, Flanders, Belgium (116,709 people)".
    QString describe() const;
};

/// GeoNames' towns of 15,000 people or more, and the capitals. It has none where they are not installed.
class World {
public:
    static const World& get();

    /// The largest first.
    const std::vector<Town>& towns() const { return towns_; }
    /// Rows of towns(), ascending, by any of their names in looseSpelling().
    std::vector<std::size_t> townsCalled(const QString& name) const;
    /// Whether a town of one of these regions lies so near that the point is likely to be in it too.
    bool isNear(const QStringList& regions, search::Point point) const;

private:
    World();

    QByteArray file_;
    std::vector<Town> towns_;
};

/// The towns as a table to search among, with their rows. Throws io::Failure where they are not installed.
std::shared_ptr<const tables::PointSource> worldTowns();
bool isWorldTowns(const tables::PointSource* source);

}  // namespace likeness::explore
