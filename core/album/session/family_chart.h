#pragma once

#include <QLineF>
#include <QRectF>

#include "core/album/session/family.h"

namespace likeness::album {

/// Members in rows of generations, with partners side by side and children below them. It is only geometry,
/// for the window and the book to paint; family_circles.h chooses whom to show.
struct FamilyChart {
    struct Spacing {
        QSizeF box;
        double between = 0;      ///< two boxes of a row
        double betweenRows = 0;  ///< where the lines run
    };
    struct Box {
        MemberId member = 0;
        int generation = 0;  ///< 0 in the top row
        QRectF area = {};
        bool hasMoreRelatives = false;  ///< a parent, partner or child of theirs is not in the chart
    };

    std::vector<Box> boxes;     ///< in the order of the members that were given
    std::vector<QLineF> lines;  ///< level or upright; they end at the edges of boxes
    QSizeF size;                ///< the top left corner is at 0, 0

    /// Groups that are not related to each other stand side by side.
    static FamilyChart of(const Family& family, const MemberIds& members, const Spacing& spacing);
};

}  // namespace likeness::album
