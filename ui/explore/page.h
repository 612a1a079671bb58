#pragma once

#include "ui/common/workspace.h"
#include "ui/explore/canvas/canvas.h"
#include "ui/explore/opener.h"
#include "ui/explore/road_actions.h"
#include "ui/explore/saver.h"
#include "ui/explore/solver.h"

namespace likeness::ui::explore {

class LayerBar;
class Narration;
class PlaceActions;
class SidePanel;
class ToolBar;
class TripPanel;

/// Joins the document, the solver, the canvas and the panels.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(QWidget* parent = nullptr);
    ~Page() override;

    const Workspace::Menus& menus() const { return menus_; }
    void open(const QString& path);
    /// Whether P or Q differs from what was last opened or saved.
    bool hasUnsavedPoints() const;

    Document& document() { return document_; }
    const Solver& solver() const { return solver_; }
    Canvas& canvas() { return *canvas_; }
    Opener& opener() { return opener_; }
    Saver& saver() { return saver_; }
    Narration& narration() { return *narration_; }
    void showBriefly(const QString& notice);

private:
    QLayout* makeTopRow();
    QLayout* makeViewRow();
    void makeSaveActions();
    void makeEditActions();
    void connectParts();

    void followDocument();
    /// Searches again if the layers or the stepping now need another trace.
    void followDisplay();
    void showFindings();
    void adopt(const Display* display);
    void fitQuery();
    void escape();
    Tracing wantedTracing() const;

    Document document_;
    Scene lastKept_;
    Solver solver_;
    Opener opener_;
    RoadActions roads_;
    Saver saver_;
    Method method_ = Method::Exact;
    search::Aggregate aggregate_ = search::Aggregate::Sum;
    /// Whether the view is to be fitted to Q and the answers once those are in.
    bool awaitsAnswers_ = false;
    Tracing tracing_;
    Workspace::Menus menus_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QTimer noticeEnd_;
    Canvas* canvas_;
    std::unique_ptr<PlaceActions> places_;
    ToolBar* tools_;
    LayerBar* layers_;
    TripPanel* trips_;
    Narration* narration_;
    SidePanel* side_;
};

}  // namespace likeness::ui::explore
