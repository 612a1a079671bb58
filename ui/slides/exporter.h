#pragma once

#include <QWidget>

#include "ui/slides/show.h"

class QFileDialog;

namespace likeness::ui::slides {

/// Asks where a file goes, writes it off the GUI thread, and reports its own errors.
class Exporter : public QObject {
    Q_OBJECT

public:
    using Use = std::function<void(const QString& path)>;
    using Write = std::function<void(const QString& path, const Progress&, const std::stop_token&)>;

    explicit Exporter(QWidget* window) : window_(window) {}

    /// A dialog for an existing file, in the folder last used. It is yet to be opened.
    QFileDialog* ask(const QString& title, const QString& filter, const Use& use);
    /// Proposes `name`, whose suffix is the default. Slow work gets a dialog that can stop it.
    void saveAs(const QString& name, const QString& filter, const Write& write, const Use& saved = {});

    /// `name` ends in .png or .svg. The figure follows the theme, and has large type if `presenting`.
    void exportFigure(const QString& name, const QString& filter, const Page& page, bool presenting);

    // These propose a file that is named after `stem`.
    void exportWebPage(const QString& stem, const Deck& deck);
    void exportPdf(const QString& stem, const Deck& deck);
    void exportTrials(const QString& stem, const Show& experiment);
    /// Asks first which steps to take of `run`, the deck's first part, and whether to add the other parts.
    void exportChosenSteps(const QString& stem, Deck deck, const Show& run, int currentStep);

Q_SIGNALS:
    void reported(const QString& message);

private:
    void start(const QString& path, const Write& write, const Use& saved);

    QWidget* window_;
    QString folder_;
};

/// "few-rounds", for "Few rounds".
QString fileStem(const QString& title);

}  // namespace likeness::ui::slides
