#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

#include "core/common/io/failure.h"

namespace likeness::tables {

template <class Element>
QByteArray npyFile(const QByteArray& type, const QByteArray& shape, const std::vector<Element>& values,
                   bool byColumn = false) {
    const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (byColumn ? "True" : "False") +
                              ", 'shape': " + shape + ", }";
    return QByteArray("\x93NUMPY\1\0\x76\0", 10) + header.leftJustified(0x75) + '\n' +
           QByteArray(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Element));
}

inline const QByteArray kTsplibFile =
    "NAME : three\nTYPE : TSP\nDIMENSION : 3\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n"
    " 1 10 20\n 2 3.5e1 40\n 3 50 -60\nEOF\n";

inline const QByteArray kGeoJsonFile = R"({"type": "FeatureCollection", "features": [
{"type": "Feature", "properties": {"name": "Mill", "size": 4},
 "geometry": {"type": "Point", "coordinates": [13.4, 52.5, 30]}},
{"type": "Feature", "properties": null, "geometry": {"type": "LineString", "coordinates": [[0, 0], [1, 1]]}},
{"type": "Feature", "properties": {"name": "Twins"},
 "geometry": {"type": "MultiPoint", "coordinates": [[2, 48], [3, 49]]}}]})";

/// The message that `work` fails with; empty where it succeeds.
template <class Work>
QString refusal(Work work) {
    try {
        work();
        return {};
    } catch (const io::Failure& failure) {
        return QString::fromUtf8(failure.what());
    }
}

}  // namespace likeness::tables
