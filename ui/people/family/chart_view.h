#pragma once

#include <QGraphicsView>

#include "core/album/session/family_chart.h"
#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// The generations around one member, with a face on everybody. However large the family, it draws only so
/// many; choosing somebody at its edge goes on from them.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ChartView(const Context& context);

    /// Marks a member of the document's present family, and brings them into view.
    void showMember(album::MemberId member);
    const album::FamilyChart& chart() const { return chart_; }

Q_SIGNALS:
    void chosen(const likeness::people::Identity& identity);
    /// The marked one, by a double click or Enter.
    void opened();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Box = album::FamilyChart::Box;

    const Box* boxOf(album::MemberId member) const;
    void fit();
    void paintMember(QPainter& painter, const Box& box) const;

    Context context_;
    std::shared_ptr<const album::Family> family_;
    album::FamilyChart chart_;
    album::MemberId marked_ = -1;
    people::Identity centre_;  ///< around whom the chart was made
    QPoint pressedAt_;
    bool hasClickedMember_ = false;
};

}  // namespace likeness::ui::people_workspace
