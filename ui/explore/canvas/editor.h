#pragma once

#include <QCoreApplication>
#include <QPolygonF>
#include <QRandomGenerator>

#include "ui/explore/canvas/view.h"

namespace likeness::ui::explore {

enum class Tool { Move, Lasso, Add, Spray, Erase };

/// A point under the pointer.
struct Hit {
    PointRole role;
    std::size_t row;

    bool operator==(const Hit&) const = default;
};

/// Turns the pointer's strokes into edits of the document. A stroke is one step of undo.
class Editor {
    Q_DECLARE_TR_FUNCTIONS(Editor)

public:
    static constexpr double kBrushRadius = 28;

    Editor(Document& document, const View& view) : document_(document), view_(view) {}

    Tool tool = Tool::Move;
    /// The set that the tools add to, select and erase.
    PointRole role = PointRole::Query;

    /// False where the press starts no stroke, and so may pan. `extend` keeps the selection.
    bool press(QPointF pixel, std::optional<Hit> hit, bool extend);
    void drag(QPointF pixel);
    void release();
    bool isStroking() const { return stroke_ != Stroke::None; }
    /// Drops the stroke and the selection, when their rows no longer mean the same points.
    void forget();

    /// Above two dimensions, a point added on top of a point of P is a copy of it.
    void addAt(QPointF pixel, std::optional<Hit> hit);
    void nudge(QPointF pixels);
    void deleteSelection();
    void selectAll();
    /// Selects the next point of the tools' set, and returns it.
    std::optional<Hit> selectNext();

    /// What to do next where P or Q is empty or full; else empty.
    QString advice() const;
    const Selection& selection() const { return selection_; }
    /// The lasso so far, on the plane.
    const QPolygonF& lasso() const { return lasso_; }

private:
    enum class Stroke { None, Pressed, Moving, Lassoing, Spraying, Erasing };

    Rows& selectedRows(PointRole of) { return of == PointRole::Data ? selection_.data : selection_.query; }
    void grab(const Hit& hit, bool extend);
    void add(const search::PointSet& points, const QString& label);
    void spray(QPointF pixel);
    void erase(QPointF from, QPointF to);
    void closeLasso();
    /// The rows of the tools' set that are shown inside `bounds` and pass the test.
    template <class Test>
    Rows rowsWhere(const QRectF& bounds, Test passes) const;

    Document& document_;
    const View& view_;
    Selection selection_;
    Stroke stroke_ = Stroke::None;
    int gesture_ = 0;
    int nudging_ = 0;
    QPointF last_;
    QPolygonF lasso_;
    QRandomGenerator chance_{1};
};

}  // namespace likeness::ui::explore
