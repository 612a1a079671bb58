#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/people/pictures/pictures.h"

namespace likeness::ui::people_workspace {

/// One face at a fixed size, unless it is given a smaller minimum height.
class FaceIcon : public QWidget {
public:
    FaceIcon(Pictures& pictures, int side) : pictures_(pictures) {
        setFixedSize(side, side);
        connect(&pictures, &Pictures::arrived, this, qOverload<>(&QWidget::update));
    }

    void setFace(FaceId face) {
        face_ = face;
        update();
    }

    QSize sizeHint() const override { return maximumSize(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect square((width() - height()) / 2, 0, height(), height());
        if (face_ != 0) pictures_.paintFace(painter, square, face_, palette());
    }

private:
    Pictures& pictures_;
    FaceId face_ = 0;
};

}  // namespace likeness::ui::people_workspace
