#pragma once

#include "ui/explore/opener.h"

namespace likeness::ui::explore {

/// Brings roads into the scene, changes how they are travelled, and takes the candidates from the map.
class RoadActions : public QObject {
    Q_OBJECT

public:
    RoadActions(Document& document, Opener& opener, QWidget* page);

    QAction* const open;
    QAction* const remove;
    /// The extract's own places where there are roads, and otherwise the world's towns.
    QAction* const chooseCandidates;

    void travel(roads::Travel travel);
    const Opener& opener() const { return opener_; }

private:
    void askForFile();
    void read(const QString& path);
    void askForCandidates(const std::shared_ptr<const roads::Extract>& extract);
    void useWorldTowns();

    Document& document_;
    Opener& opener_;
    QWidget* page_;
};

}  // namespace likeness::ui::explore
