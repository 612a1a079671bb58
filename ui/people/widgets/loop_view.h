#pragma once

#include <QWidget>

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

/// Answers that contradict each other, drawn as a ring of faces with what was said on each link.
class LoopView : public QWidget {
    Q_OBJECT

public:
    explicit LoopView(Pictures& pictures);

    void setLoop(const std::vector<people::Statement>& loop, int chosen);
    QSize minimumSizeHint() const override { return {320, 160}; }

    /// Whether the statement keeps two faces apart, orders their photos, or names one. Otherwise it joins
    /// them.
    static bool parts(const people::Statement& said);
    static bool orders(const people::Statement& said);
    static bool names(const people::Statement& said);

Q_SIGNALS:
    void linkClicked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// A face, or else a name.
    struct Node {
        FaceId face = 0;
        std::string name = {};

        bool operator==(const Node&) const = default;
    };
    /// A node, and the link from it to the next one.
    struct Stop {
        Node node;
        int said;  ///< -1 where two answers meet in one group or photo, not in one face
    };

    static std::pair<Node, Node> endsOf(const people::Statement& said);
    double faceSide() const;
    QPointF centreOf(std::size_t stop) const;
    void paintLink(QPainter& painter, std::size_t stop) const;

    Pictures& pictures_;
    std::vector<people::Statement> loop_;
    std::vector<Stop> stops_;
    int chosen_ = 0;
};

}  // namespace likeness::ui::people_workspace
