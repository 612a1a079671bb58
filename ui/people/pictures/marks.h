#pragma once

#include <QPolygonF>
#include <QRectF>
#include <QString>

class QPainter;
class QPalette;

/// Small things that are painted over pictures.
namespace likeness::ui::people_workspace {

/// Each means one thing, on every page.
enum class Badge {
    None,
    Guessed,  ///< "?": nobody has said that this face is the person
    Blank,    ///< on a sheet: the user has not said yet
    Ticked,   ///< on a sheet: the user says that it is
    Crossed,  ///< on a sheet: the user says that it is not
};

/// A round sign in the top right corner of `picture`.
void paintBadge(QPainter& painter, const QRectF& picture, Badge badge, const QPalette& palette);
void paintBadgeAt(QPainter& painter, QPointF centre, Badge badge, const QPalette& palette);

/// Text on a rounded plate around `centre`.
void paintChip(QPainter& painter, QPointF centre, const QString& text, const QColor& ink,
               const QColor& plate);

/// A face's box, visible on any photo. The one that is meant is thicker and in the accent colour.
void paintBox(QPainter& painter, const QRectF& box, bool meant, const QPalette& palette);
/// The same around a print on its page.
void paintOutline(QPainter& painter, const QPolygonF& outline, const QPalette& palette);

}  // namespace likeness::ui::people_workspace
