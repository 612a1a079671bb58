#pragma once

#include <QTemporaryDir>

#include "core/roads/network/road_search.h"
#include "tests/support/paths.h"

namespace likeness::roads {

/// An OpenStreetMap file in the making. Tags are written "highway=primary oneway=yes".
class OsmText {
public:
    /// Returns its id.
    int addNode(Position position, const QString& tags = {}) {
        nodes_ += QString(R"(<node id="%1" lon="%2" lat="%3">%4</node>)")
                      .arg(QString::number(++ids_), QString::number(position[0], 'f', 7),
                           QString::number(position[1], 'f', 7), tagElements(tags));
        return ids_;
    }

    void addWay(const std::vector<int>& nodes, const QString& tags) {
        ways_ += QString(R"(<way id="%1">)").arg(ways_.size() + 1);
        for (const int node : nodes) ways_ += QString(R"(<nd ref="%1"/>)").arg(node);
        ways_ += tagElements(tags) + "</way>";
    }

    std::shared_ptr<const Extract> read() const {
        const QTemporaryDir folder;
        return std::make_shared<Extract>(readExtract(test::writeFile(
            folder.filePath("map.osm"), (R"(<osm version="0.6">)" + nodes_ + ways_ + "</osm>").toUtf8())));
    }

private:
    static QString tagElements(const QString& tags) {
        QString elements;
        for (const QString& tag : tags.split(u' ', Qt::SkipEmptyParts))
            elements += QString(R"(<tag k="%1" v="%2"/>)").arg(tag.section(u'=', 0, 0), tag.section(u'=', 1));
        return elements;
    }

    QString nodes_, ways_;
    int ids_ = 0;
};

inline QString memberNumber(std::size_t row) {
    return "member " + QString::number(row);
}

}  // namespace likeness::roads
