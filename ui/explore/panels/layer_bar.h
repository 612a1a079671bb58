#pragma once

#include <QWidget>

#include "ui/explore/model.h"

namespace likeness::ui::explore {

/// A switch for each layer. They are its actions(), in the order of kLayers.
class LayerBar : public QWidget {
    Q_OBJECT

public:
    explicit LayerBar(QWidget* parent = nullptr);

    Layers layers() const;
    /// Does not emit changed().
    void setLayers(Layers layers);

    /// Greys out the layers that the scene cannot have.
    void enableFor(const Scene& scene);
    /// Where only the other aggregate's centre is shown, shows this one's instead: the median or the ball.
    void suit(search::Aggregate aggregate);

Q_SIGNALS:
    void changed();
};

}  // namespace likeness::ui::explore
